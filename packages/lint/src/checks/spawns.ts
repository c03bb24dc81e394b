import { type Geometry, NOWHERE, type ZoneId, zoneAt } from '@shamble/engine';
import { listOf, type Scenario, type SpawnZone } from '@shamble/schema';
import { reservesOf } from '@shamble/schema/internal';
import { effectsOf, type PlacedEffect } from '../analysis/effects.ts';
import type { Stage } from '../analysis/stage.ts';
import { anyMay, canBeTaken, mayPick } from '../analysis/tokens.ts';
import { type Check, type Finding, onStage } from './check.ts';
import { exampleMission, examples } from './examples.ts';

/** The zones joined to some cells with every door open. A set visits what is added as it is read. */
function connectedTo(
  cells: readonly string[],
  { board }: Scenario,
  geometry: Geometry,
): Set<ZoneId> {
  const zonesOf = (addresses: readonly string[]): ZoneId[] =>
    addresses.map((at) => zoneAt(geometry, at));
  const rubble = zonesOf(board.rubble);
  const tunnels = board.trapdoors.map(zonesOf);
  const reached = new Set(zonesOf(cells));
  for (const zone of reached) {
    const neighbours = geometry.zones[zone]?.exits.map((step) => step.zone) ?? [];
    for (const next of [...neighbours, ...tunnels.filter((ends) => ends.includes(zone)).flat()]) {
      if (!rubble.includes(next)) reached.add(next);
    }
  }
  return reached;
}

function* cutOff({ mission, geometry }: Stage): Iterable<Finding> {
  if (!mission || !geometry || reservesOf(mission.board).length > 0) return;
  const effects = effectsOf(mission);
  if (effects.some(({ effect }) => 'move-survivors' in effect || 'add-survivor' in effect)) return;
  const starts = [...listOf(mission.board.start), ...mission.team.flatMap(({ at }) => at ?? [])];
  const reached = connectedTo(starts, mission, geometry);
  if (starts.length === 0 || reached.has(NOWHERE)) return;
  const buried = mission.board.rubble.map((at) => zoneAt(geometry, at));
  for (const [index, spawn] of mission.board.spawns.entries()) {
    const zone = spawn.at === undefined ? NOWHERE : zoneAt(geometry, spawn.at);
    if (zone === NOWHERE || reached.has(zone) || buried.includes(zone)) continue;
    if (anyMay(effects, 'place', 'spawn', spawn)) continue;
    yield {
      path: ['board', 'spawns', index, 'at'],
      message: `Zombies from ${spawn.at} can never reach the survivors: walls or rubble cut it off, even with every door open. Add a door, or move the spawn zone.`,
    };
  }
}

function whyIdle(
  spawn: SpawnZone,
  scenario: Scenario,
  effects: readonly PlacedEffect[],
): string | undefined {
  if (!spawn.at && !spawn.follows && !anyMay(effects, 'place', 'spawn', spawn)) {
    return 'it has no "at", and no rule puts it on the board with "place"';
  }
  if (anyMay(effects, 'start', 'spawn', spawn)) return undefined;
  const wakers = scenario.board.objectives.filter((objective) =>
    mayPick(spawn['starts-after'] ?? [], 'objective', objective),
  );
  if (wakers.some((objective) => canBeTaken(scenario, objective, effects))) return undefined;
  if (wakers.length > 0) return 'the objective that it waits for is never on the board';
  return spawn.asleep ? 'it is asleep, and no rule wakes it with "start"' : undefined;
}

function* neverActive({ mission }: Stage): Iterable<Finding> {
  if (!mission) return;
  const effects = effectsOf(mission);
  for (const [index, spawn] of mission.board.spawns.entries()) {
    const reason = whyIdle(spawn, mission, effects);
    if (reason)
      yield {
        path: ['board', 'spawns', index],
        message: `This spawn zone never works: ${reason}.`,
      };
  }
}

export const spawnChecks: Check[] = [
  {
    code: 'spawn-cut-off',
    severity: 'warning',
    title: 'A spawn zone is cut off from the survivors',
    explanation:
      'Zombies that can reach nobody pile up harmlessly until their figures run out, which then gives extra activations to all the others. A door is usually missing.',
    ...examples(
      exampleMission({ board: '\n    - { at: B2 }⟦|\n  doors:\n    - { at: B2, side: north }⟧' }),
    ),
    needs: 'whole',
    find: onStage(cutOff),
  },
  {
    code: 'spawn-never-active',
    severity: 'warning',
    title: 'A spawn zone never starts to work',
    explanation:
      'A spawn zone that is `asleep` needs a rule with the effect `start`. One with `starts-after` needs that objective to be on the board, and one without `at` needs a rule that places it.',
    ...examples(
      exampleMission({
        board: '\n    - { id: sewer, at: H1, asleep: true }',
        rest: `⟦|
special-rules:
  - title: The sewer overflows
    when: { level-reached: yellow }
    times: once
    then:
      - start: sewer⟧`,
      }),
    ),
    needs: 'resolved',
    find: onStage(neverActive),
  },
];
