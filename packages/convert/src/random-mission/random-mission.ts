import {
  Chance,
  cellBeyond,
  finishabilityOf,
  type Geometry,
  NOWHERE,
  type Zone,
  zoneOfCell,
} from '@shamble/engine';
import {
  ContentError,
  catalogFor,
  contentsOf,
  FORMAT,
  type Library,
  makePlacement,
  packsInUse,
  sides,
} from '@shamble/schema';
import { listed } from '@shamble/schema/internal';
import { type WrittenMission, writeMission } from '../mission-text.ts';
import { distancesFrom, randomLayout } from './layout.ts';
import { PLOTS } from './plots.ts';

export interface RandomMissionOptions {
  readonly library: Library;
  /** The packs to take tiles and rules from, all of one edition. */
  readonly boxes: readonly string[];
  /** The same seed and boxes give the same mission. */
  readonly seed: string;
  readonly id: string;
  readonly title: string;
}

/** Columns and rows. */
const SHAPES = [
  [2, 2],
  [3, 2],
] as const;
const MOST_ATTEMPTS = 60;
/** Few enough for the tokens of any core box. */
const MOST_DOORS = 8;
const SPAWNS = 3;
const OBJECTIVES = 4;
/** No zombies appear nearer to the start than this. */
const BREATHING_ROOM = 3;

/** The packs that have tiles, and are of the edition that this pack is, or builds on. */
export function boxesFor(library: Library, edition: string): string[] {
  return [...library.values()]
    .filter((pack) => contentsOf([pack], 'tiles').length > 0)
    .map(({ manifest }) => manifest.id)
    .filter((id) => packsInUse(library, [id]).some(({ manifest }) => manifest.id === edition));
}

function isOnRim(geometry: Geometry, { cells }: Zone): boolean {
  return cells.some((cell) =>
    sides.some((side) => zoneOfCell(geometry, cellBeyond(cell, side)) === NOWHERE),
  );
}

/** Takes zones one by one, each the farthest from the start and from those before it. */
function spreadOut(
  geometry: Geometry,
  zones: readonly Zone[],
  count: number,
  from: readonly Zone[],
): Zone[] {
  const [chosen, walks] = [[] as Zone[], from.map(({ id }) => distancesFrom(geometry, id))];
  const room = ({ id }: Zone): number => Math.min(...walks.map((walk) => walk.get(id) ?? 0));
  while (chosen.length < count) {
    const [farthest] = zones.filter((zone) => room(zone) > 0).sort((a, b) => room(b) - room(a));
    if (!farthest) break;
    chosen.push(farthest);
    walks.push(distancesFrom(geometry, farthest.id));
  }
  return chosen;
}

function attempt(
  { library, boxes, seed, id, title }: RandomMissionOptions,
  chance: Chance,
): WrittenMission | undefined {
  const [columns, rows] = chance.pick('shape', SHAPES);
  const layout = randomLayout(catalogFor(library, boxes), columns, rows, chance);
  if (!layout || layout.doors.length > MOST_DOORS) return undefined;
  const { geometry, tiles } = layout;
  const zones = chance.shuffled('zones', geometry.zones);
  const [start, ...rim] = zones.filter((zone) => !zone.indoors && isOnRim(geometry, zone));
  if (!start) return undefined;
  const walk = distancesFrom(geometry, start.id);
  const far = rim.filter((zone) => (walk.get(zone.id) ?? 0) >= BREATHING_ROOM);
  const [exit] = spreadOut(geometry, far, 1, [start]);
  const spawns = exit ? spreadOut(geometry, far, SPAWNS, [start, exit]) : [];
  const rooms = spreadOut(
    geometry,
    zones.filter(({ indoors }) => indoors),
    OBJECTIVES,
    [start],
  );
  const plot = chance.pick('plot', PLOTS)({ ...layout, start, rooms });
  if (!exit || spawns.length < SPAWNS || rooms.length < OBJECTIVES || !plot) return undefined;

  const placements = tiles.map(({ face, turn }) => makePlacement({ face: face.id, turn }));
  const board = {
    tiles: Array.from({ length: rows }, (_, row) =>
      placements.slice(row * columns, (row + 1) * columns),
    ),
    start: start.name,
    exit: exit.name,
    doors: plot.doors.length > 0 ? plot.doors : undefined,
    spawns: spawns.map(({ name }) => ({ at: name })),
    objectives: plot.objectives,
  };
  const description = `Laid out at random, from the seed ${seed}.`;
  const { story, goals } = plot;
  const result = writeMission(
    {
      format: FORMAT,
      kind: 'mission',
      id,
      title,
      uses: boxes,
      description,
      survivors: { min: 6 },
      story,
      board,
      goals,
    },
    library,
  );
  if (typeof result === 'string') throw new ContentError(result);
  return finishabilityOf(result.mission, result.catalog).answer === 'finishable'
    ? result
    : undefined;
}

/**
 * A board whose streets join, with a mission on it that is proved finishable. Throws a
 * `ContentError` if the boxes do not have the tiles for one.
 */
export function randomMission(options: RandomMissionOptions): WrittenMission {
  const chance = Chance.fromSeed(options.seed);
  for (let count = 0; count < MOST_ATTEMPTS; count++) {
    const mission = attempt(options, chance);
    if (mission) return mission;
  }
  throw new ContentError(
    `The tiles of ${listed(options.boxes, 'and')} make no board whose streets join.`,
  );
}
