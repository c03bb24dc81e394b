import {
  type Comparison,
  type Condition,
  dangerLevels,
  dispatch,
  listOf,
  type Tokens,
  type WordTable,
} from '@shamble/schema';
import { teamLevel } from '../core/survivors/experience.ts';
import { areTaken } from '../core/tokens.ts';
import { totalOf } from '../core/zombies/horde.ts';
import { meets } from '../model/amounts.ts';
import type { Scene } from '../model/scene.ts';
import { NO_SCOPE, type Scope } from '../model/story.ts';
import { perSurroundings } from '../model/surroundings.ts';
import type { Token } from '../model/tokens.ts';
import { goalTreeOf } from './goal-tree.ts';
import { countCards } from './selection/cards.ts';
import { countSurvivors, survivorsOf } from './selection/survivors.ts';
import { dependsOnTokensAlone, tokensOf } from './selection/tokens.ts';
import { countKills, squadsOf } from './selection/zombies.ts';

declare module '../model/hook-points.ts' {
  interface Modifiers {
    /** Whether the clock shows night. */
    night: [boolean, null];
  }
}

type Test = (scene: Scene, scope: Scope) => boolean;

/** Whether all the named tokens pass a check, of those that it applies to; for `any`, whether one does. */
function tokensAre(names: string | string[], check: (token: Token) => boolean | undefined): Test {
  return (scene, scope) => {
    const results = tokensOf(scene, names, scope).map(check);
    return names === 'any' ? results.includes(true) : !results.includes(false);
  };
}

/** Whether a number of things is within the bounds. */
function counting(bounds: Comparison, count: (scene: Scene, scope: Scope) => number): Test {
  return (scene, scope) => meets(scene, count(scene, scope), bounds);
}

function tokensInPlay(which: Tokens): (scene: Scene, scope: Scope) => number {
  const count = (scene: Scene, scope: Scope = NO_SCOPE): number =>
    tokensOf(scene, which, scope).filter(({ inPlay }) => inPlay).length;
  return dependsOnTokensAlone(which) ? perSurroundings(count) : count;
}

function isActive(token: Token): boolean | undefined {
  if (token.kind === 'spawn') return token.awake && token.inPlay;
  return token.kind === 'switch' ? token.on : undefined;
}

const conditions: WordTable<Condition, null, Test> = {
  round: (bounds) => counting(bounds, ({ table }) => table.round),
  counter: (bounds) => counting(bounds, ({ table }) => table.story.counters[bounds.name] ?? 0),
  flag: (name) => (scene) => scene.table.story.flags.includes(name),
  taken: (names) => (scene, scope) =>
    listOf(names).every((name) =>
      name === 'event.token'
        ? tokensOf(scene, name, scope).every(({ inPlay }) => !inPlay)
        : areTaken(scene, name),
    ),
  open: (names) =>
    tokensAre(names, (token) => (token.kind === 'door' ? token.open || !token.inPlay : undefined)),
  active: (names) => tokensAre(names, isActive),
  tokens: (bounds) => counting(bounds, tokensInPlay(bounds.which)),
  survivors: (bounds) =>
    counting(bounds, (scene, scope) => countSurvivors(scene, bounds.who, scope, bounds.status)),
  together: (names) => (scene, scope) => {
    const zones = names.map((name) => survivorsOf(scene, name, scope)[0]?.zone);
    return zones.every((zone) => zone !== undefined && zone === zones[0]);
  },
  zombies: (bounds) => counting(bounds, (scene, scope) => totalOf(squadsOf(scene, bounds, scope))),
  killed: (bounds) => counting(bounds, (scene) => countKills(scene, bounds.zombie)),
  cards: (bounds) =>
    counting(bounds, (scene, scope) => {
      const living = (['standing', 'escaped'] as const).flatMap((status) =>
        survivorsOf(scene, bounds['held-by'], scope, status),
      );
      return countCards(scene, living, bounds.which);
    }),
  danger: (level) => (scene) => teamLevel(scene) >= dangerLevels.indexOf(level),
  'team-size': (bounds) => counting(bounds, ({ plan }) => plan.teamSize),
  players: (bounds) => counting(bounds, ({ plan }) => plan.players),
  reached: (ids) => (scene) => {
    const { nodes } = goalTreeOf(scene.plan.scenario);
    return listOf(ids).every((id) =>
      scene.table.story.reached.some((index) => nodes[index]?.goal.id === id),
    );
  },
  night: (isNight) => (scene) => scene.modify('night', false, null) === isNight,
  achieved: (id) => (scene) => scene.table.story.achievements.includes(id),
  any(list) {
    const tests = list.map(testOf);
    return (scene, scope) => tests.some((test) => test(scene, scope));
  },
  all(list) {
    const tests = list.map(testOf);
    return (scene, scope) => tests.every((test) => test(scene, scope));
  },
  not(condition) {
    const test = testOf(condition);
    return (scene, scope) => !test(scene, scope);
  },
};

/** Reads a condition once, for those who will ask it often. */
export function testOf(condition: Condition): Test {
  return dispatch(conditions, condition, null);
}

/** Whether all the conditions hold. With none, they do. */
export function holds(scene: Scene, list: Condition[] | undefined, scope = NO_SCOPE): boolean {
  return list === undefined || list.every((condition) => testOf(condition)(scene, scope));
}
