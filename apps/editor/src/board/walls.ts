// Where on a board a door or a barricade can stand.
import {
  type Border,
  borderAt,
  type CellSide,
  fromIndoors,
  type Geometry,
  takesDoor,
} from '@shamble/engine';
import { CELL_SIZE, type Point, segmentOfSide } from '@shamble/render';
import { makeCell, type Path, sides } from '@shamble/schema';

/** How far a door jumps to reach a wall, in the board's units. */
const SNAP = 0.75 * CELL_SIZE;

export function isWall({ zones }: Geometry, border: Border): boolean {
  return (
    border.gaps.length < border.edges.length || border.zones.some((zone) => zones[zone]?.indoors)
  );
}

/** `thing` is the path of the door or barricade, or of its list if it is a new one. A gap may cross a street. */
function fitsOn(
  geometry: Geometry,
  border: Border,
  [, list, index]: Path,
  isGap: boolean,
): boolean {
  if (list !== 'doors') return true;
  const isFree = border.door === index || geometry.doors[border.door]?.printed !== false;
  return isFree && (isGap || takesDoor(geometry, border));
}

export function canStand(
  geometry: Geometry,
  { cell, side }: CellSide,
  thing: Path,
  isGap: boolean,
): boolean {
  const border = borderAt(geometry, makeCell(cell), side);
  return border !== undefined && fitsOn(geometry, border, thing, isGap);
}

/** The first side of a cell, clockwise from this one, on which the thing can stand. */
export function sideFrom(
  geometry: Geometry,
  from: CellSide,
  turns: 0 | 1,
  thing: Path,
  isGap: boolean,
): CellSide | undefined {
  const first = sides.indexOf(from.side) + turns;
  return [...sides.slice(first), ...sides.slice(0, first)]
    .map((side) => ({ cell: from.cell, side }))
    .find((edge) => canStand(geometry, edge, thing, isGap));
}

function distanceTo(edge: CellSide, { x, y }: Point): number {
  const { from, to } = segmentOfSide(edge);
  return Math.hypot(Math.max(from.x - x, 0, x - to.x), Math.max(from.y - y, 0, y - to.y));
}

/** The nearest edge that takes the thing. It is named alike from either side of the line. */
export function edgeNear(
  geometry: Geometry,
  point: Point,
  thing: Path,
  isGap = false,
  reach = SNAP,
): CellSide | undefined {
  const [nearest] = geometry.borders
    .filter((border) => fitsOn(geometry, border, thing, isGap))
    .flatMap(({ edges }) => edges.map((edge) => ({ edge, distance: distanceTo(edge, point) })))
    .filter(({ distance }) => distance <= reach)
    .sort((one, other) => one.distance - other.distance);
  return nearest && fromIndoors(geometry, nearest.edge);
}
