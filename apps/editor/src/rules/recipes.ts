import type { Goal, Scenario, SpecialRule } from '@shamble/schema';

/** The things of a board that a recipe can be about: the latest that have a name. */
export interface Ingredients {
  readonly objective: string;
  readonly door: string;
  readonly spawn: string;
  readonly token: string;
  readonly exit: string;
}

export interface Recipe<T> {
  readonly label: string;
  readonly needs?: readonly (keyof Ingredients)[];
  readonly make: (has: Ingredients) => T;
}

const WANTED: Readonly<Record<keyof Ingredients, string>> = {
  objective: 'an objective',
  door: 'a door',
  spawn: 'a spawn zone with an id',
  token: 'a token with an id',
  exit: 'an exit',
};

/** One that the board lacks is empty. */
export function ingredientsOf({ board }: Scenario): Ingredients {
  const lastId = (things: readonly { id?: string | undefined }[]): string | undefined =>
    things.findLast(({ id }) => id)?.id;
  return {
    objective: lastId(board.objectives) ?? (board.objectives.length > 0 ? 'any' : ''),
    door: lastId(board.doors) ?? (board.doors.length > 0 ? 'any' : ''),
    spawn: lastId(board.spawns) ?? '',
    token: lastId(board.tokens) ?? '',
    exit: board.exit ? 'exit' : '',
  };
}

/** What must be put on the board before a recipe can be used. */
export function lackOf({ needs = [] }: Recipe<unknown>, has: Ingredients): string | undefined {
  const missing = needs.filter((need) => !has[need]).map((need) => WANTED[need]);
  return missing.length > 0 ? `First put ${missing.join(' and ')} on the board.` : undefined;
}

export const goalRecipes: readonly Recipe<Goal>[] = [
  {
    label: 'Grab everything, then get out',
    needs: ['objective', 'exit'],
    make: () => ({ 'in-order': [{ take: 'all' }, { escape: 'all' }] }),
  },
  { label: 'Take every objective', needs: ['objective'], make: () => ({ take: 'all' }) },
  {
    label: 'Take one objective',
    needs: ['objective'],
    make: ({ objective }) => ({ take: objective }),
  },
  { label: 'Everyone escapes', needs: ['exit'], make: () => ({ escape: 'all' }) },
  { label: 'The living escape', needs: ['exit'], make: () => ({ escape: 'remaining' }) },
  { label: 'Open a door', needs: ['door'], make: ({ door }) => ({ open: door }) },
  { label: 'Hold out', make: () => ({ survive: 8 }) },
  { label: 'Thin the horde', make: () => ({ kill: { zombie: 'any', count: 20 } }) },
  { label: 'Arm everyone', make: () => ({ find: { cards: 'weapon', count: 2, each: true } }) },
  {
    label: 'Bring something home',
    needs: ['token', 'exit'],
    make: ({ token }) => ({ deliver: { tokens: token, to: 'exit' } }),
  },
];

type Logic = Omit<SpecialRule, 'title'>;

function rule(
  title: string,
  needs: Recipe<unknown>['needs'] & {},
  logic: (has: Ingredients) => Logic,
): Recipe<SpecialRule> {
  return { label: title, needs, make: (has) => ({ title, ...logic(has) }) };
}

const once = (when: Logic['when'], ...then: NonNullable<Logic['then']>): Logic => ({
  when,
  times: 'once',
  then,
});
const everyTime = (when: Logic['when'], ...then: NonNullable<Logic['then']>): Logic => ({
  when,
  times: 'always',
  then,
});

export const ruleRecipes: readonly Recipe<SpecialRule>[] = [
  rule('Ambush', ['objective'], ({ objective }) =>
    once(
      { 'objective-taken': objective },
      { spawn: { zombie: 'walker', count: 2, at: 'event.zone' } },
    ),
  ),
  rule('A useful find', ['objective'], ({ objective }) =>
    once(
      { 'objective-taken': objective },
      { 'draw-card': { to: 'event.survivor', until: 'weapon' } },
    ),
  ),
  rule('First aid', ['objective'], ({ objective }) =>
    once({ 'objective-taken': objective }, { heal: { to: 'event.survivor', amount: 1 } }),
  ),
  rule('Door alarm', ['door'], ({ door }) =>
    once({ 'door-opened': door }, { 'add-noise': { at: 'event.zone', amount: 3 } }),
  ),
  rule('Remote control', ['objective', 'door'], ({ objective, door }) =>
    once({ 'objective-taken': objective }, { open: door }),
  ),
  rule('Plug the hole', ['objective', 'spawn'], ({ objective, spawn }) =>
    once({ 'objective-taken': objective }, { stop: spawn }),
  ),
  rule('Against the clock', [], () =>
    once({ becomes: [{ round: { 'at-least': 13 } }] }, { lose: 'Time has run out.' }),
  ),
  rule('A friend arrives', [], () =>
    once({ becomes: [{ round: { 'at-least': 3 } }] }, { 'add-survivor': { at: 'start' } }),
  ),
  rule('They followed us', [], () =>
    once({ 'level-reached': 'orange' }, { 'draw-spawn': { at: 'start' } }),
  ),
  rule('Head start', [], () =>
    once({ 'start-of': 'game' }, { 'give-xp': { to: 'all', amount: 5 } }),
  ),
  rule('Noisy rummaging', [], () =>
    everyTime({ searched: 'anywhere' }, { 'add-noise': { at: 'event.zone', amount: 1 } }),
  ),
  rule('Picked clean', [], () => ({ rule: { forbid: { action: 'search' } } })),
  rule('Fresh legs', [], () => ({ rule: { actions: { zombie: 'walker', add: 1 } } })),
  rule('Work the radio', [], () => ({
    action: { label: 'Work the radio', cost: 1, at: 'start' },
    times: 'once',
    then: [{ 'give-xp': { to: 'event.survivor', amount: 5 } }],
  })),
  rule('In your own words', [], () => ({
    text: 'Write the rule here. It is printed, but not enforced in test games.',
  })),
];
