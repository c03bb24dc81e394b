import type { Cell, Side, Terrain } from '@shamble/schema';
import { type Geometry, type LaidTile, NOWHERE, type ZoneId } from './geometry.ts';
import type { Grid } from './grid.ts';
import { OPPOSITE_SIDE, SIDE_BIT } from './grid.ts';
import { Groups } from './groups.ts';
import { cellsPerTileOf } from './lay-tiles.ts';
import { turnedFace } from './turned-face.ts';

/** One letter of one tile: a whole zone, or a half or quarter of a street zone. */
interface Patch {
  readonly id: number;
  readonly tile: number;
  readonly letter: string;
  readonly terrain: Terrain;
}

export interface Floor {
  /** What to call it while it has no cells. */
  readonly spareName: string;
  readonly terrain: Terrain;
  readonly cells: Cell[];
  readonly tiles: number[];
  readonly manholes: number[];
}

/** The zones of a layout, before anything is known of the ways between them. */
export interface FloorPlan extends Grid, Pick<Geometry, 'cellsPerTile' | 'zoneOfLetter'> {
  readonly floors: readonly Floor[];
  /** For each cell, the `SIDE_BIT`s of the sides on which its own tile prints no wall. */
  readonly openSides: readonly number[];
}

/** Joins the streets that face each other across the edge of a tile, with no wall between. */
function mergeStreets(
  patchOfCell: readonly (Patch | undefined)[],
  openSides: readonly number[],
  columns: number,
): Groups {
  const isOpen = (index: number, side: Side): boolean =>
    ((openSides[index] ?? 0) & SIDE_BIT[side]) !== 0;
  const groups = new Groups();
  patchOfCell.forEach((patch, index) => {
    if (patch?.terrain !== 'street') return;
    const join = (beyond: number, side: Side): void => {
      const other = patchOfCell[beyond];
      if (other?.terrain !== 'street' || other.tile === patch.tile) return;
      if (isOpen(index, side) && isOpen(beyond, OPPOSITE_SIDE[side]))
        groups.join(patch.id, other.id);
    };
    if ((index + 1) % columns !== 0) join(index + 1, 'east');
    join(index + columns, 'south');
  });
  return groups;
}

function addOnce(list: number[], item: number): void {
  if (!list.includes(item)) list.push(item);
}

function gatherFloors(
  tiles: readonly LaidTile[],
  patches: readonly Patch[],
  groups: Groups,
): { floors: Floor[]; zoneOfPatch: ZoneId[] } {
  const floors: Floor[] = [];
  const zoneOfPatch: ZoneId[] = [];
  for (const { id, tile, letter, terrain } of patches) {
    const face = tiles[tile]?.face;
    const zone = zoneOfPatch[groups.leaderOf(id)] ?? floors.length;
    zoneOfPatch.push(zone);
    floors[zone] ??= {
      spareName: `${face?.id}:${letter}`,
      terrain,
      cells: [],
      tiles: [],
      manholes: [],
    };
    addOnce(floors[zone].tiles, tile);
    if (face?.manholes.includes(letter)) addOnce(floors[zone].manholes, tile);
  }
  return { floors, zoneOfPatch };
}

export function planFloors(tiles: readonly LaidTile[]): FloorPlan {
  const size = cellsPerTileOf(tiles);
  const columns = size * Math.max(0, ...tiles.map(({ slot }) => (slot ? slot.column + 1 : 0)));
  const rows = size * Math.max(0, ...tiles.map(({ slot }) => (slot ? slot.row + 1 : 0)));
  const patches: Patch[] = [];
  const patchOfCell = new Array<Patch | undefined>(columns * rows).fill(undefined);
  const openSides = new Array<number>(columns * rows).fill(0);

  tiles.forEach(({ face, turn, slot }, tile) => {
    const own = new Map<string, Patch>();
    for (const cell of turnedFace(face, turn).cells) {
      const { letter, terrain } = cell;
      const patch = own.get(letter) ?? { id: patches.length, tile, letter, terrain };
      own.set(letter, patch);
      patches[patch.id] = patch;
      if (!slot) continue;
      const index = (slot.row * size + cell.row) * columns + slot.column * size + cell.column;
      patchOfCell[index] = patch;
      openSides[index] = cell.openSides;
    }
  });

  const { floors, zoneOfPatch } = gatherFloors(
    tiles,
    patches,
    mergeStreets(patchOfCell, openSides, columns),
  );
  const zoneOf = (patch: Patch | undefined): ZoneId => (patch && zoneOfPatch[patch.id]) ?? NOWHERE;
  const zoneOfCell = patchOfCell.map(zoneOf);
  zoneOfCell.forEach((zone, index) => {
    floors[zone]?.cells.push({ column: index % columns, row: Math.floor(index / columns) });
  });
  const zoneOfLetter = tiles.map(() => new Map<string, ZoneId>());
  for (const patch of patches) zoneOfLetter[patch.tile]?.set(patch.letter, zoneOf(patch));
  return { cellsPerTile: size, columns, rows, zoneOfCell, zoneOfLetter, floors, openSides };
}
