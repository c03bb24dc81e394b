// Lays tiles so that their streets join, and gives every building a way in.
import {
  buildGeometry,
  type CellSide,
  type Chance,
  fromIndoors,
  type Geometry,
  type LaidTile,
  type ZoneId,
} from '@shamble/engine';
import {
  type Catalog,
  contentsOf,
  makeCell,
  type Side,
  type TileFace,
  type Turn,
} from '@shamble/schema';

export interface DoorSpot {
  readonly at: string;
  readonly side: Side;
}

export interface Layout {
  readonly tiles: readonly LaidTile[];
  readonly doors: readonly DoorSpot[];
  /** With those doors. */
  readonly geometry: Geometry;
}

const TURNS: readonly Turn[] = [0, 90, 180, 270];
/** So many ways to fill a slot are weighed. */
const TRIES = 40;

/** The steps from a zone to each that can be reached from it, by the zones that `mayEnter` allows. */
export function distancesFrom(
  { zones }: Geometry,
  start: ZoneId,
  mayEnter: (zone: ZoneId) => boolean = () => true,
): Map<ZoneId, number> {
  const distances = new Map([[start, 0]]);
  for (const [zone, steps] of distances)
    for (const exit of zones[zone]?.exits ?? [])
      if (!distances.has(exit.zone) && mayEnter(exit.zone)) distances.set(exit.zone, steps + 1);
  return distances;
}

const streetsOf = ({ zones }: Geometry): ZoneId[] =>
  zones.filter(({ indoors }) => !indoors).map(({ id }) => id);

/** How many street zones are cut off from the rest, and then how many run into a wall at a seam. */
function flawsOf(geometry: Geometry): number {
  const streets = streetsOf(geometry);
  const joined = distancesFrom(geometry, streets[0] ?? 0, (zone) => streets.includes(zone));
  if (streets.length === 0 || joined.size < streets.length) return Number.POSITIVE_INFINITY;
  const { zones, borders } = geometry;
  return borders.filter(({ zones: [one, other] }) => {
    const isSeam = !zones[one]?.tiles.some((tile) => zones[other]?.tiles.includes(tile));
    return isSeam && zones[one]?.indoors !== zones[other]?.indoors;
  }).length;
}

/** The faces of each box that can lie on the table with the others: none underground, none on a finer grid. */
function facesByBox(catalog: Catalog): TileFace[][] {
  const boxes = catalog.packs.map((pack) =>
    contentsOf([pack], 'tiles').flatMap(({ faces }) => faces),
  );
  const size = Math.min(...boxes.flat().map(({ grid }) => grid.length));
  const isAboveGround = ({ zones }: TileFace): boolean =>
    Object.values(zones).every((terrain) => terrain !== 'corridor' && terrain !== 'chamber');
  return boxes
    .map((faces) =>
      faces.filter(
        (face) =>
          face.grid.length === size &&
          isAboveGround(face) &&
          catalog.tiles.get(face.id.toUpperCase()) === face,
      ),
    )
    .filter((faces) => faces.length > 0);
}

function layTiles(
  catalog: Catalog,
  columns: number,
  rows: number,
  chance: Chance,
): LaidTile[] | undefined {
  const boxes = chance.shuffled('boxes', facesByBox(catalog));
  const laid: LaidTile[] = [];
  for (let index = 0; index < columns * rows; index++) {
    const slot = { column: index % columns, row: Math.floor(index / columns) };
    const isFree = ({ id, back }: TileFace): boolean =>
      laid.every(({ face }) => ![face.id, face.back].includes(id) && face.id !== back);
    const bestOf = (faces: readonly TileFace[] = []): LaidTile | undefined => {
      const ways = faces
        .filter(isFree)
        .flatMap((face) => TURNS.map((turn) => ({ face, turn, slot })));
      let best: { tile?: LaidTile; flaws: number } = { flaws: Number.POSITIVE_INFINITY };
      for (const tile of chance.shuffled('tiles', ways).slice(0, TRIES)) {
        const flaws = flawsOf(buildGeometry([...laid, tile], []));
        if (flaws < best.flaws) best = { tile, flaws };
        if (flaws === 0) break;
      }
      return best.tile;
    };
    // The boxes take turns, so that each is on the board.
    const tile = bestOf(boxes[index % boxes.length]) ?? bestOf(boxes.flat());
    if (!tile) return undefined;
    laid.push(tile);
  }
  return laid;
}

/** A wall between what can be reached from the streets and what cannot, on a street if there is one. */
function nextDoor(geometry: Geometry, chance: Chance): CellSide | undefined {
  const streets = streetsOf(geometry);
  const reached = distancesFrom(geometry, streets[0] ?? 0);
  const walls = geometry.borders.filter(
    ({ zones: [one, other] }) => reached.has(one) !== reached.has(other),
  );
  const onStreet = walls.filter(({ zones }) => zones.some((zone) => streets.includes(zone)));
  const edges = (onStreet.length > 0 ? onStreet : walls).flatMap((wall) => wall.edges);
  return edges.length > 0 ? fromIndoors(geometry, chance.pick('doors', edges)) : undefined;
}

/** Nothing, if the tiles that came up do not fit together. */
export function randomLayout(
  catalog: Catalog,
  columns: number,
  rows: number,
  chance: Chance,
): Layout | undefined {
  const tiles = layTiles(catalog, columns, rows, chance);
  if (!tiles) return undefined;
  const doors: DoorSpot[] = [];
  for (;;) {
    const geometry = buildGeometry(tiles, doors);
    const door = nextDoor(geometry, chance);
    if (!door) return { tiles, doors, geometry };
    doors.push({ at: makeCell(door.cell), side: door.side });
  }
}
