import { type Condition, dangerLevels, dispatch, listOf, type WordTable } from '@shamble/schema';
import { teamLevel } from '../core/survivors/experience.ts';
import { areTaken } from '../core/tokens.ts';
import { totalOf } from '../core/zombies/horde.ts';
import type { Scene } from '../model/scene.ts';
import type { Token } from '../model/tokens.ts';
import { meets } from './amounts.ts';
import { goalTreeOf } from './goal-tree.ts';
import { countCards } from './selection/cards.ts';
import { survivorsOf } from './selection/survivors.ts';
import { tokensOf } from './selection/tokens.ts';
import { countKills, squadsOf } from './selection/zombies.ts';
import type { Scope } from './story.ts';

declare module '../model/hook-points.ts' {
  interface Modifiers {
    /** Whether the clock shows night. */
    night: [boolean, null];
  }
}

interface Context {
  readonly scene: Scene;
  readonly scope: Scope;
}

/** Whether all the named tokens pass a test, of those that it applies to; for `any`, whether one does. */
function tokensAre(
  names: string | string[],
  { scene, scope }: Context,
  test: (token: Token) => boolean | undefined,
): boolean {
  const results = tokensOf(scene, names, scope).flatMap((token) => test(token) ?? []);
  return names === 'any' ? results.includes(true) : !results.includes(false);
}

function isActive(token: Token): boolean | undefined {
  if (token.kind === 'spawn') return token.awake && token.inPlay;
  return token.kind === 'switch' ? token.on : undefined;
}

const conditions: WordTable<Condition, Context, boolean> = {
  round: (bounds, { scene }) => meets(scene, scene.table.round, bounds),
  counter: (bounds, { scene }) =>
    meets(scene, scene.table.story.counters[bounds.name] ?? 0, bounds),
  flag: (name, { scene }) => scene.table.story.flags.includes(name),
  taken: (names, { scene, scope }) =>
    listOf(names).every((name) =>
      name === 'event.token'
        ? tokensOf(scene, name, scope).every(({ inPlay }) => !inPlay)
        : areTaken(scene, name),
    ),
  open: (names, context) =>
    tokensAre(names, context, (token) =>
      token.kind === 'door' ? token.open || !token.inPlay : undefined,
    ),
  active: (names, context) => tokensAre(names, context, isActive),
  tokens: (bounds, { scene, scope }) =>
    meets(
      scene,
      tokensOf(scene, bounds.which, scope).filter(({ inPlay }) => inPlay).length,
      bounds,
    ),
  survivors: (bounds, { scene, scope }) =>
    meets(scene, survivorsOf(scene, bounds.who, scope, bounds.status).length, bounds),
  together(names, { scene, scope }) {
    const zones = names.map((name) => survivorsOf(scene, name, scope)[0]?.zone);
    return zones.every((zone) => zone !== undefined && zone === zones[0]);
  },
  zombies: (bounds, { scene, scope }) =>
    meets(scene, totalOf(squadsOf(scene, bounds, scope)), bounds),
  killed: (bounds, { scene }) => meets(scene, countKills(scene, bounds.zombie), bounds),
  cards(bounds, { scene, scope }) {
    const living = (['standing', 'down', 'escaped'] as const).flatMap((status) =>
      survivorsOf(scene, bounds['held-by'], scope, status),
    );
    return meets(scene, countCards(scene, living, bounds.which), bounds);
  },
  danger: (level, { scene }) => teamLevel(scene) >= dangerLevels.indexOf(level),
  'team-size': (bounds, { scene }) => meets(scene, scene.plan.teamSize, bounds),
  players: (bounds, { scene }) => meets(scene, scene.plan.players, bounds),
  reached(ids, { scene }) {
    const { nodes } = goalTreeOf(scene.plan.scenario);
    return listOf(ids).every((id) =>
      scene.table.story.reached.some((index) => nodes[index]?.goal.id === id),
    );
  },
  night: (isNight, { scene }) => scene.modify('night', false, null) === isNight,
  achieved: (id, { scene }) => scene.table.story.achievements.includes(id),
  any: (list, context) => list.some((condition) => dispatch(conditions, condition, context)),
  all: (list, context) => list.every((condition) => dispatch(conditions, condition, context)),
  not: (condition, context) => !dispatch(conditions, condition, context),
};

/** Whether all the conditions hold. With none, they do. */
export function holds(scene: Scene, list: Condition[] | undefined, scope: Scope = {}): boolean {
  return list === undefined || conditions.all(list, { scene, scope });
}
