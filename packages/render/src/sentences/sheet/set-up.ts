import {
  type Board,
  listOf,
  type Mission,
  type Mode,
  startingCounters,
  type TeamMember,
} from '@shamble/schema';
import { groupBy } from '@shamble/schema/internal';
import { quantity } from '../amounts.ts';
import { eachZoneOf, escorted } from '../effects.ts';
import {
  counted,
  list,
  noun,
  type Part,
  present,
  sentence,
  spaced,
  spellOut,
  withRepeatsFolded,
} from '../english.ts';
import { labelled, type Names, zombieNoun } from '../names.ts';
import { clockTime } from './facts.ts';
import { addsCards, cardsSetAside, homeMadeDecks } from './home-made.ts';
import { inReadingOrder } from './token-list.ts';

const MODES: Record<Mode, string> = {
  resurrection: 'Resurrection mode',
  ultrared: 'Ultrared mode',
  ko: 'the KO rules',
  'abomination-fest': 'Abomination Fest',
};

const ZOMBIVORS: Record<NonNullable<Mission['zombivors']>, string | undefined> = {
  allowed: undefined,
  never: 'nobody may start as a Zombivor',
  only: 'everyone starts as a Zombivor',
};

/** `2 × Pistol and Crowbar`. */
export function tally(labels: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return list(withRepeatsFolded(labels), conjunction);
}

function shuffles({ objectives }: Board): string[] {
  const hidden = objectives.filter(({ shuffle }) => shuffle !== undefined);
  return groupBy(hidden, ({ shuffle }) => String(shuffle)).flatMap(([, group]) => {
    const places = inReadingOrder(group.flatMap(({ at }) => at ?? []));
    if (places.length === 0) return [];
    const colors = groupBy(group, ({ color }) => color ?? 'red').map(
      ([color, { length }]) => `${length} ${color}`,
    );
    const what = group.some(({ title }) => title)
      ? counted(group.length, noun('objective card'))
      : `${counted(group.length, noun('objective'))} (${list(colors)})`;
    const spare = group.filter(({ at, door, switch: lever }) => !(at ?? door ?? lever)).length;
    const dealt = `shuffle ${what} face down, and deal them to ${list(places)}`;
    return spare === 0
      ? dealt
      : `${dealt}. Put the ${spare === 1 ? 'last one' : 'rest'} away unseen`;
  });
}

function deckSteps({ decks, cards, board }: Mission, names: Names): Part[] {
  const { equipment, spawn } = decks ?? {};
  const titles = (ids: readonly string[]): string =>
    list(ids.map((id) => names.catalog.decks.get(id)?.title ?? spellOut(id)));
  const some = (ids: readonly string[] | undefined): Part => ids && tally(ids.map(names.card));
  const [aside, added, dealt] = [equipment?.['set-aside'], equipment?.add, equipment?.starting].map(
    some,
  );
  const without = spawn?.without?.map((zombie) => names.zombie(zombie, 2));
  const joining = (type: 'equipment' | 'spawn', pile: string): Part[] =>
    homeMadeDecks(type, names).map((deck) => {
      const { title, replaces } = deck;
      if (replaces.length > 0) return `play with ${title} in place of ${titles(replaces)}`;
      return addsCards(deck) && `add the cards of ${title} to the ${pile}`;
    });
  const keptAside = homeMadeDecks('equipment', names, equipment?.use).map((deck) => {
    const ids = cardsSetAside(deck);
    return ids.length > 0 && `keep these cards of ${deck.title} aside: ${some(ids)}`;
  });
  return [
    ...(equipment?.use
      ? [`make the equipment deck from ${titles(equipment.use)}`]
      : joining('equipment', 'equipment')),
    ...keptAside,
    aside && `set aside every ${aside} card`,
    added && `shuffle these into the equipment deck: ${added}`,
    cards.length > 0 &&
      `get this mission's own cards ready: ${list(cards.map(({ name }) => name))}`,
    ...board.caches.map(({ at, label, cards }) =>
      spaced(
        `put the ${some(cards)} ${cards.length === 1 ? 'card' : 'cards'} at ${at}`,
        label && `(${label})`,
      ),
    ),
    dealt && `deal these as the starting cards: ${dealt}`,
    ...(spawn?.use
      ? [`make the zombie deck from ${titles(spawn.use)}`]
      : joining('spawn', 'zombie deck')),
    spawn?.only &&
      `keep only zombie cards ${list(spawn.only.map(({ from, to }) => (from === to ? `${from}` : `${from} to ${to}`)))}`,
    without?.length && `take out the zombie cards that show ${list(without, 'or')}`,
  ];
}

function boardSteps(board: Board, names: Names): Part[] {
  const { trees, catacombs } = board;
  const backs = trees?.hide?.map((back) =>
    names.catalog.zombies.has(back) ? names.zombie(back) : back,
  );
  return [
    ...board.zombies.map(({ zombie, count = 1, at, alone }) => {
      const group = alone
        ? `${quantity(count, zombieNoun(zombie, names))} (with no escort)`
        : escorted(zombie, count, names);
      return `place ${group} in ${eachZoneOf(at, names)}`;
    }),
    ...board.noise.map(
      ({ at, amount }) =>
        `place ${quantity(amount, noun('noise token'))} in ${eachZoneOf(at, names)}. This noise is never cleared`,
    ),
    ...board.tokens.map(
      ({ at, count, label }) =>
        at &&
        typeof count === 'object' &&
        `place ${quantity(count, noun(`${label} token`))} in ${at}`,
    ),
    trees &&
      spaced(
        'shuffle the tree tokens',
        backs && `(${tally(backs)})`,
        `face down, and deal them to ${list(trees.at)}`,
      ),
    catacombs && `shuffle the catacomb deck, and keep tiles ${list(catacombs.tiles)} at hand`,
    catacombs?.objectives.length &&
      'stack the objective cards that are not on the board: each new catacomb tile gets one',
  ];
}

function memberStep(member: TeamMember, names: Names): string {
  const { at, cards, xp, wounds, skills, zombivor } = member;
  const kit = list([
    ...(cards?.length === 0 ? ['no equipment'] : (cards ?? []).map(names.card)),
    xp && counted(xp, names.point),
    wounds && counted(wounds, noun('wound')),
    ...(skills ?? []).map((skill) => `the ${names.skill(skill)} skill`),
  ]);
  const start = spaced(zombivor && 'as a Zombivor', at && `at ${at}`, kit && `with ${kit}`);
  return spaced(
    `${names.survivor(member.survivor)} must be in the team`,
    start && `and starts ${start}`,
  );
}

function teamSteps({ board, team, zombivors }: Mission, names: Names): Part[] {
  const starts = listOf(board.start);
  return [
    zombivors && ZOMBIVORS[zombivors],
    ...team.map((member) => memberStep(member, names)),
    starts.length === 1 && `the survivors start at ${list(starts)}`,
    starts.length > 1 && `share the survivors evenly between ${list(starts)}`,
    ...board.companions.map(({ id, name, at, led }) =>
      led ? `choose a survivor to lead ${names.survivor(id)}` : at && `${name} waits at ${at}`,
    ),
  ];
}

/** How to get from an empty table to the first turn, beyond what every mission needs. */
export function setUpSteps(mission: Mission, names: Names): string[] {
  const { board, modes, clock } = mission;
  return present([
    'lay out the tiles and tokens as the map shows',
    ...shuffles(board),
    ...deckSteps(mission, names),
    ...boardSteps(board, names),
    ...teamSteps(mission, names),
    modes.length > 0 && `play with ${list(modes.map((mode) => MODES[mode]))}`,
    clock !== undefined && `set the clock to ${clockTime(clock)}`,
    ...Object.entries(startingCounters(mission)).map(
      ([id, value]) => `start ${labelled('counter', id)} at ${value}`,
    ),
  ]).map(sentence);
}
