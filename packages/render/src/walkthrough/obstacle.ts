import { type Link, type Obstacle, zoneAt } from '@shamble/engine';
import { counted, noun } from '../sentences/english.ts';
import type { Things } from './things.ts';

interface Wording {
  /** What is needed. */
  readonly what: (link: Link, things: Things) => string;
  /** Why it is not to be had, when nothing else is to blame. */
  readonly lacking: string;
}

const token =
  (kind: Parameters<Things['token']>[1]): Wording['what'] =>
  ({ name = '', zone }, things) =>
    things.token(name, kind, things.zone(zone));

const NEVER_PLACED = 'which never comes onto the board';

const wordings: Record<Exclude<Link['kind'], 'region'>, Wording> = {
  goal: { what: () => 'another goal', lacking: 'which nothing brings about' },
  team: {
    what: ({ amount = 1 }) => counted(amount, noun('survivor')),
    lacking: 'and the team is smaller',
  },
  place: {
    what: ({ zone }, things) => `a survivor in ${things.zone(zone) ?? 'a place'}`,
    lacking: 'which is nowhere on the board',
  },
  exit: {
    what: ({ zone }, things) =>
      zone === undefined ? 'an exit' : `the exit at ${things.zone(zone)}`,
    lacking: 'and none is ever set',
  },
  objective: { what: token('objective'), lacking: NEVER_PLACED },
  door: { what: token('door'), lacking: 'which nothing opens' },
  unlocking: { what: () => 'a rule that unlocks it', lacking: 'and there is none' },
  barricade: { what: token('barricade'), lacking: 'which nothing breaks' },
  switch: { what: token('switch'), lacking: 'which can no longer be flipped' },
  tool: { what: () => 'equipment that opens doors', lacking: 'and none can be had' },
  cards: {
    what: ({ name = '', amount }, things) => things.cards(name.split(','), amount),
    lacking: 'and the decks, the board and the rules hold too few',
  },
  weapon: {
    what: ({ amount }) => `fire or a weapon with damage ${amount}`,
    lacking: 'and none can be had',
  },
  zombies: {
    what: ({ name = '', amount }, things) =>
      `the death of ${things.zombies(name.split(','), amount)}`,
    lacking: 'and too few ever come',
  },
  rule: { what: ({ name }) => `the rule "${name}"`, lacking: 'which nothing sets off' },
  note: { what: ({ name }) => `the note "${name}"`, lacking: 'which no rule reads' },
  option: {
    what: ({ name }) => `the choice "${name}"`,
    lacking: 'but that is offered once, and another of its options is needed too',
  },
  flag: { what: ({ name }) => `the flag "${name}"`, lacking: 'which no rule sets' },
  'cleared-flag': {
    what: ({ name }) => `the flag "${name}" to be clear`,
    lacking: 'and no rule clears it',
  },
  counter: {
    what: ({ name, amount }) => `the counter "${name}" to reach ${amount}`,
    lacking: 'and the rules cannot move it that far',
  },
  timer: { what: ({ name }) => `the timer "${name}"`, lacking: 'which no rule starts' },
  cars: {
    what: ({ amount = 1 }) => `${counted(amount, noun('seat'))} in cars`,
    lacking: 'and the board has too few cars, at four seats each',
  },
  car: { what: token('car'), lacking: NEVER_PLACED },
  token: { what: token('token'), lacking: 'which nobody can pick up' },
  removal: {
    what: (link, things) => `${token('token')(link, things)} out of play`,
    lacking: 'and nothing removes it',
  },
  companion: { what: ({ name = '' }, { names }) => names.survivor(name), lacking: NEVER_PLACED },
  permission: { what: ({ name }) => `the rule "${name}" to lapse`, lacking: 'and it never does' },
  safety: {
    what: ({ name }) => (name ? `a way round the rule "${name}"` : 'a way round its own effect'),
    lacking: 'which loses the mission',
  },
};

const NO_SEARCH = 'and no way leads to where it could be found';
const WALLS: Partial<Record<Link['kind'], string>> = {
  car: 'and no way leads to it, or no road on from it',
  cards: NO_SEARCH,
  tool: NO_SEARCH,
  weapon: NO_SEARCH,
  rule: 'and no way leads to where it is set off',
  zombies: 'and no way leads to them',
};

/** What a goal needs, link by link, down to the wall or the cycle. */
export function obstacleSentence({ chain, ending }: Obstacle, things: Things): string {
  const links = chain.filter(({ kind }, index) => index > 0 || kind !== 'goal');
  const phrases = links.flatMap((link, index) => {
    if (link.kind === 'region') return [];
    const what = wordings[link.kind].what(link, things);
    const isGate = link.bars && (link.kind === 'door' || link.kind === 'barricade');
    const isDealt =
      link.kind === 'objective' &&
      links[index - 1]?.kind === 'objective' &&
      links[index - 1]?.zone === undefined;
    const verb = isDealt
      ? 'is'
      : isGate
        ? 'lies behind'
        : link.bars
          ? 'is out of reach without'
          : 'needs';
    return [index === 0 ? `It needs ${what}` : `which ${verb} ${what}`];
  });
  const last = links.at(-1);
  if (!last || last.kind === 'region')
    return ending === 'wall'
      ? 'Walls or rubble cut off what it needs.'
      : 'Nothing in the mission brings it about.';
  const needs = phrases.join(', ');
  if (ending === 'cycle') return `${needs} again: a cycle.`;
  const { board } = things.plan.scenario;
  if (last.kind === 'cars' && board.cars.length === 0) return `${needs}, and the board has no car.`;
  if (
    ending === 'wall' &&
    board.rubble.some((cell) => zoneAt(things.plan.geometry, cell) === last.zone)
  )
    return `${needs}, which lies under rubble.`;
  if (ending === 'lack') return `${needs}, ${wordings[last.kind].lacking}.`;
  return `${needs}, ${WALLS[last.kind] ?? 'which walls or rubble cut off'}, even with every door open.`;
}
