import type { Goal, Scenario, SpecialRule } from '@shamble/schema';
import { freshId } from '../edits/schema-walk.ts';
import { insertItem, setValue } from '../edits/yaml-edits.ts';

/** The things of a board that a recipe can be about: the latest that have a name. */
interface Things {
  readonly objective: string;
  readonly door: string;
  readonly spawn: string;
  readonly token: string;
  readonly companion: string;
  readonly exit: string;
}

export interface Ingredients extends Things {
  /** A name that the mission does not use yet. */
  readonly newTimer: string;
}

export interface Recipe<T> {
  readonly label: string;
  readonly needs?: readonly (keyof Things)[];
  readonly make: (has: Ingredients) => T;
  /** Writes what else it takes, once its own item is in the text. */
  readonly finish?: (text: string, has: Ingredients) => string;
}

const WANTED: Readonly<Record<keyof Things, string>> = {
  objective: 'an objective',
  door: 'a door',
  spawn: 'a spawn zone with an id',
  token: 'a token with an id',
  companion: 'a companion',
  exit: 'an exit',
};

/** One that the board lacks is empty. */
export function ingredientsOf(scenario: Scenario): Ingredients {
  const { board } = scenario;
  const lastId = (things: readonly { id?: string | undefined }[]): string | undefined =>
    things.findLast(({ id }) => id)?.id;
  return {
    objective: lastId(board.objectives) ?? (board.objectives.length > 0 ? 'any' : ''),
    door: lastId(board.doors) ?? (board.doors.length > 0 ? 'any' : ''),
    spawn: lastId(board.spawns) ?? '',
    token: lastId(board.tokens) ?? '',
    companion: lastId(board.companions ?? []) ?? '',
    exit: board.exit ? 'exit' : '',
    newTimer: freshId(scenario, 'countdown'),
  };
}

/** What must be put on the board before a recipe can be used. */
export function lackOf({ needs = [] }: Recipe<unknown>, has: Ingredients): string | undefined {
  const missing = needs.filter((need) => !has[need]).map((need) => WANTED[need]);
  return missing.length > 0 ? `First put ${missing.join(' and ')} on the board.` : undefined;
}

export function withRecipe<T>(
  text: string,
  list: 'goals' | 'special-rules',
  { make, finish }: Recipe<T>,
  has: Ingredients,
): string {
  const added = insertItem(text, [list], make(has));
  return finish ? finish(added, has) : added;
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
  {
    label: 'Escort someone out',
    needs: ['companion', 'exit'],
    make: ({ companion }) => ({ escape: { who: 'all', with: companion } }),
  },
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

const COUNTDOWN_ROUNDS = 5;

const countdown: Recipe<SpecialRule> = {
  ...rule('A countdown', ['objective'], ({ objective, newTimer }) =>
    once({ 'objective-taken': objective }, { 'start-timer': newTimer }),
  ),
  finish: (text, { newTimer }) =>
    insertItem(setValue(text, ['timers', newTimer], COUNTDOWN_ROUNDS), ['special-rules'], {
      title: 'Too late',
      ...once({ 'timer-ended': newTimer }, { lose: 'Time has run out.' }),
    }),
};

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
  countdown,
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
