import { games, type Study, type Subject } from '@shamble/engine';
import { type Deck, gameOf } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { wordings } from '../games/index.ts';
import { list, quoted } from '../sentences/english.ts';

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
  return capitalise(wordings[gameOf(content)].cause?.(cause, content, catalog) ?? cause);
}

function standInNotes({ content, catalog }: Subject): string[] {
  const isStandIn = ({ provenance }: Pick<Deck, 'provenance'>): boolean =>
    provenance?.source === 'stand-in';
  const parts = list([
    isStandIn(content) && (content.kind === 'mission' ? 'the mission' : 'the set-up'),
    content.kind === 'mission' && isStandIn(content.board) && 'the board',
    ...games[gameOf(content)]
      .decks(content, catalog)
      .map((deck) => isStandIn(deck) && `the deck ${quoted(deck.title)}`),
  ]);
  return parts ? [`Wholly or partly our stand-ins, and not as printed: ${parts}.`] : [];
}

export function notesOn({ subject, bot }: Study): string[] {
  const { content } = subject;
  const own = wordings[gameOf(content)].note?.(content, bot, subject.catalog);
  return [
    bot === 'random'
      ? 'These are the results of a bot that picks at random, not of people.'
      : 'These are a bot’s results, not people’s. Use them to compare missions and versions; your table may do better or worse.',
    ...standInNotes(subject),
    ...(own ? [own] : []),
  ];
}
