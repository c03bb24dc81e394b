import {
  type Border,
  type CellSide,
  cellBeyond,
  type Geometry,
  NOWHERE,
  zoneOfCell,
} from '@shamble/engine';
import { sides } from '@shamble/schema';
import {
  isUpright,
  lengthOf,
  middleOf,
  runsOf,
  type Segment,
  segmentOfSide,
} from './coordinates.ts';
import type { BoardScene, Fixture } from './scene.ts';

const OPENING_WIDTH = 38;

/** The lines between zones, sorted by how they are drawn. */
export interface Boundaries {
  readonly walls: Segment[];
  /** Gaps in walls that hold no door or barricade. */
  readonly openings: Segment[];
  /** Between two streets. */
  readonly crossings: Segment[];
  /** Between other outdoor zones. */
  readonly limits: Segment[];
  /** The outdoor edge of the board. */
  readonly rim: Segment[];
}

function holds(run: Segment, edge: CellSide): boolean {
  const { x, y } = middleOf(segmentOfSide(edge));
  return run.from.x <= x && x <= run.to.x && run.from.y <= y && y <= run.to.y;
}

/** Adds a wall along some edges, with a gap in the middle of each run. Returns the gaps. */
function addWall(
  walls: Segment[],
  edges: readonly CellSide[],
  runs: readonly Segment[],
): Segment[] {
  walls.push(...runsOf(edges.filter((edge) => !runs.some((run) => holds(run, edge)))));
  return runs.map((run) => {
    const { x, y } = middleOf(run);
    const [dx, dy] = isUpright(run) ? [0, OPENING_WIDTH / 2] : [OPENING_WIDTH / 2, 0];
    const gap = { from: { x: x - dx, y: y - dy }, to: { x: x + dx, y: y + dy } };
    walls.push({ from: run.from, to: gap.from }, { from: gap.to, to: run.to });
    return gap;
  });
}

/** Whether a border lies outdoors, and is printed without a wall. */
export function isOpenGround({ borders, zones }: Geometry, id: number): boolean {
  const border = borders[id];
  return (
    border !== undefined &&
    border.gaps.length > 0 &&
    !border.zones.some((zone) => zones[zone]?.indoors)
  );
}

function addBorder(into: Boundaries, { geometry, fixtures }: BoardScene, border: Border): void {
  const { edges, gaps, door } = border;
  const zones = border.zones.map((id) => geometry.zones[id]);
  const isBare =
    door === -1 || (fixtures[door]?.kind === 'gap' && isOpenGround(geometry, border.id));
  if (isBare && !zones.some((zone) => zone?.indoors)) {
    into.walls.push(...runsOf(edges.filter((edge) => !gaps.includes(edge))));
    const isCrossing = zones.every((zone) => zone?.terrain === 'street');
    (isCrossing ? into.crossings : into.limits).push(...runsOf(gaps));
    return;
  }
  // A token stands for the whole doorway, so the gap is drawn where the token is.
  const doorway = door === -1 ? gaps : edges;
  const filled = doorway
    .map(segmentOfSide)
    .filter((edge) => fixtures.some((fixture) => holds(edge, fixture)));
  if (filled.length > 0) {
    addWall(into.walls, edges, filled);
    return;
  }
  const runs = runsOf(gaps).sort((a, b) => lengthOf(b) - lengthOf(a));
  into.openings.push(
    ...addWall(into.walls, edges, gaps.length === edges.length ? runs.slice(0, 1) : runs),
  );
}

/** `rimGaps` are openings to show at the edge of the board, where they lead nowhere. */
export function boundariesOf(scene: BoardScene, rimGaps: readonly CellSide[] = []): Boundaries {
  const { geometry } = scene;
  const boundaries: Boundaries = { walls: [], openings: [], crossings: [], limits: [], rim: [] };
  for (const border of geometry.borders) addBorder(boundaries, scene, border);
  for (const { cells, indoors } of geometry.zones) {
    const edges = cells.flatMap((cell) =>
      sides
        .filter((side) => zoneOfCell(geometry, cellBeyond(cell, side)) === NOWHERE)
        .map((side) => ({ cell, side })),
    );
    const gaps = edges.filter((edge) => rimGaps.some((gap) => holds(segmentOfSide(gap), edge)));
    if (indoors) addWall(boundaries.walls, edges, runsOf(gaps));
    else boundaries.rim.push(...runsOf(edges));
  }
  return boundaries;
}

/** The line that a door or barricade lies along, if it is on the board. */
export function segmentOfFixture(geometry: Geometry, fixture: Fixture): Segment | undefined {
  const { side, wide } = fixture;
  const zone = geometry.zones[zoneOfCell(geometry, fixture.cell)];
  if (!zone) return undefined;
  const mouth = zone.cells.filter(
    (cell) => wide && zoneOfCell(geometry, cellBeyond(cell, side)) !== zone.id,
  );
  const runs = runsOf(mouth.map((cell) => ({ cell, side })));
  return runs.find((run) => holds(run, fixture)) ?? segmentOfSide(fixture);
}
