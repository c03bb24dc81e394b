import type { Expectation } from '@shamble/schema';
import type { Game } from '../kernel/bot.ts';
import type { Answer, State } from '../kernel/contract.ts';
import { NOWHERE } from '../zombicide/board/index.ts';
import { actionsLeft } from '../zombicide/core/actions/payment.ts';
import { groupsIn } from '../zombicide/core/zombies/horde.ts';
import type { ZombicideGame } from '../zombicide/game.ts';
import { holds } from '../zombicide/mission/conditions.ts';
import { cardsOf, profileOf } from '../zombicide/model/profile.ts';
import type { Scene } from '../zombicide/model/scene.ts';
import type { Survivor, World } from '../zombicide/model/table.ts';
import type { Mismatch } from './expectations.ts';

const ZONE_FIELDS = ['at', 'to', 'from', 'via', 'zone', 'toward'];
const ZOMBICIDE_KEYS = ['survivors', 'zombies', 'noise', 'holds'] as const;

/** The scene of a state, if the game is Zombicide. */
export function sceneIn(game: Game, state: State): Scene | undefined {
  if (game.engine.rules.game !== 'zombicide') return undefined;
  return (game as ZombicideGame).sceneOf((state.world as World).table);
}

/** Authors may call a zone by any of its cells; the engine uses the first. */
export function withZoneNames(scene: Scene | undefined, answer: Answer): Answer {
  const names = Object.entries(answer).flatMap(([key, value]) => {
    const isAddress = scene && ZONE_FIELDS.includes(key) && /^[A-Z]+\d+$/.test(value);
    const zone = isAddress ? scene.zoneAt(value) : NOWHERE;
    return scene && zone !== NOWHERE ? [[key, scene.nameOf(zone)]] : [];
  });
  return { ...answer, ...Object.fromEntries(names) };
}

const listed = (items: readonly string[]): string => `[${items.toSorted().join(', ')}]`;

function factsOf(scene: Scene, survivor: Survivor): Record<string, unknown> {
  const { turn } = scene.table;
  const isActing = turn?.survivor === survivor.id;
  return {
    ...survivor,
    at: scene.nameOf(survivor.zone),
    actions: isActing ? actionsLeft({ turn, profile: profileOf(scene, survivor) }) : 0,
    cards: listed(cardsOf(survivor)),
    skills: listed(survivor.skills),
    zombivor: survivor.side === 'zombivor',
  };
}

function* differs(
  path: Mismatch[0],
  what: string,
  expected: unknown,
  found: unknown,
): Generator<Mismatch> {
  if (expected !== found) yield [path, `expected ${what} to be ${expected}, but found ${found}`];
}

function* mismatchedSurvivors(scene: Scene, expected: Expectation): Generator<Mismatch> {
  for (const [id, facts] of Object.entries(expected.survivors ?? {})) {
    const survivor = scene.table.survivors.find((each) => each.id === id);
    if (!survivor) {
      yield [['survivors', id], `${id} is not in the game`];
      continue;
    }
    const found = factsOf(scene, survivor);
    for (const [key, value] of Object.entries(facts)) {
      const wanted =
        key === 'at'
          ? scene.nameOf(scene.zoneAt(`${value}`))
          : Array.isArray(value)
            ? listed(value)
            : value;
      yield* differs(['survivors', id, key], `${survivor.name}'s \`${key}\``, wanted, found[key]);
    }
  }
}

function tally(counts: readonly (readonly [type: string, count: number])[]): string {
  const totals = new Map<string, number>();
  for (const [type, count] of counts)
    if (count > 0) totals.set(type, (totals.get(type) ?? 0) + count);
  return listed([...totals].map(([type, count]) => `${type}: ${count}`));
}

export function* mismatchedTable(
  scene: Scene | undefined,
  expected: Expectation,
): Generator<Mismatch> {
  if (!scene) {
    for (const key of ZOMBICIDE_KEYS)
      if (expected[key]) yield [[key], `\`${key}\` is only for Zombicide; expect \`events\``];
    return;
  }
  const { table } = scene;
  yield* mismatchedSurvivors(scene, expected);
  for (const [cell, zombies] of Object.entries(expected.zombies ?? {})) {
    const found = groupsIn(table, scene.zoneAt(cell)).map(
      ({ type, count }) => [type, count] as const,
    );
    yield* differs(
      ['zombies', cell],
      `the zombies in ${cell}`,
      tally(Object.entries(zombies)),
      tally(found),
    );
  }
  for (const [cell, tokens] of Object.entries(expected.noise ?? {})) {
    const found = [...table.noise, ...table.lastingNoise].filter(
      (zone) => zone === scene.zoneAt(cell),
    );
    yield* differs(['noise', cell], `the noise tokens in ${cell}`, tokens, found.length);
  }
  for (const [index, condition] of (expected.holds ?? []).entries()) {
    if (!holds(scene, [condition]))
      yield [['holds', index], 'expected this condition to hold, but it does not'];
  }
}
