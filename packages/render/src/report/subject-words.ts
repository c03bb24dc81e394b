import {
  defeatCause,
  type GoalNode,
  goalTreeOf,
  hordeDeckFor,
  hordeModelNote,
  type Study,
  type Subject,
  zombiCardsIn,
} from '@shamble/engine';
import { type Deck, decksInPlay, isZombiCardEnforced } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { conditionsClause } from '../sentences/conditions.ts';
import { list, quoted } from '../sentences/english.ts';
import { goalSentence, namesIn } from '../sentences/index.ts';

/** Something that a tally counts under `key`. */
interface Named {
  readonly key: string | number;
  readonly text: string;
}

const DEATHS: Readonly<Record<string, string>> = {
  zombie: 'Zombie attacks',
  'blood-spray': 'Toxic blood spray',
  'friendly-fire': 'Friendly fire',
  fire: 'Fire',
  rule: 'A special rule',
};

export function deathText(cause: string): string {
  return DEATHS[cause] ?? capitalise(cause);
}

export function causeText({ content, catalog }: Subject, cause: string): string {
  if (content.kind !== 'mission') return capitalise(cause);
  const condition = content.defeat?.find((_, index) => defeatCause(index) === cause);
  return capitalise(condition ? conditionsClause([condition], namesIn(catalog, content)) : cause);
}

/** As on the mission's sheet, an author's text for a group stands for all of it. */
function spokenGoals(node: GoalNode): GoalNode[] {
  return node.goal.text || node.parts.length === 0 ? [node] : node.parts.flatMap(spokenGoals);
}

export function goalsOf(subject: Subject): Named[] {
  const { content, catalog } = subject;
  if (content.kind === 'setup') {
    return [...zombiCardsIn(subject)]
      .filter(([, card]) => card.goal)
      .map(([key, { name, side }]) => ({
        key,
        text: `${name} (${side === 'human' ? 'humans' : 'Zombie player'})`,
      }));
  }
  const names = namesIn(catalog, content);
  return goalTreeOf(content)
    .root.parts.flatMap(spokenGoals)
    .map(({ index, goal }) => ({ key: index, text: goalSentence(goal, names) }));
}

/** Standing rules are left out: they hold, and never fire. */
export function firingRulesOf(subject: Subject): Named[] {
  const { content } = subject;
  if (content.kind === 'setup') {
    return [...zombiCardsIn(subject)]
      .filter(([, card]) => isZombiCardEnforced(card))
      .map(([key, { name }]) => ({ key, text: name }));
  }
  return content['special-rules'].flatMap(({ when, action, title }, key) =>
    when || action ? [{ key, text: title }] : [],
  );
}

function decksOf({ content, catalog }: Subject): Deck[] {
  if (content.kind === 'mission') {
    return (['equipment', 'spawn'] as const).flatMap((type) =>
      decksInPlay(catalog, type, content.decks?.[type]?.use),
    );
  }
  if (content.game === 'zombie-horde') return [hordeDeckFor(content, catalog)];
  return content.game === 'zombi' ? decksInPlay(catalog, 'zombi', content.decks) : [];
}

function standInNotes(subject: Subject): string[] {
  const { content } = subject;
  const isStandIn = ({ provenance }: Pick<Deck, 'provenance'>): boolean =>
    provenance?.source === 'stand-in';
  const parts = list([
    isStandIn(content) && (content.kind === 'mission' ? 'the mission' : 'the set-up'),
    content.kind === 'mission' && isStandIn(content.board) && 'the board',
    ...decksOf(subject).map((deck) => isStandIn(deck) && `the deck ${quoted(deck.title)}`),
  ]);
  return parts ? [`Wholly or partly our stand-ins, and not as printed: ${parts}.`] : [];
}

export function notesOn({ subject, bot }: Study): string[] {
  const { content } = subject;
  const notes = [
    bot === 'random'
      ? 'These are the results of a bot that picks at random, not of people.'
      : 'These are a bot’s results, not people’s. Use them to compare missions and versions; your table may do better or worse.',
    ...standInNotes(subject),
  ];
  if (content.kind === 'mission') return notes;
  switch (content.game) {
    case 'zombi':
      return [...notes, 'The bot plays both sides. A win is a win for the humans.'];
    case 'when-zombies-attack':
      return [...notes, 'The bot plays every seat. A game is won if anyone escapes.'];
    case 'zombie-horde':
      return [
        ...notes,
        bot === 'random'
          ? 'No Magic is played, and random reports to the Horde say nothing of its strength. Use the reference bot, which is a model of the survivors.'
          : hordeModelNote(content),
      ];
  }
}
