import {
  type Cell,
  makeCell,
  parseCell,
  type Side,
  sides,
  type Terrain,
  type TileFace,
  type Turn,
} from '@shamble/schema';
import { ContentError } from '../../kernel/errors.ts';
import type { CellSide } from './geometry.ts';
import { cellBeyond, OPPOSITE_SIDE, SIDE_BIT } from './grid.ts';

export interface FaceCell extends Cell {
  readonly letter: string;
  readonly terrain: Terrain;
  /** The `SIDE_BIT`s of its sides that are printed without a wall. */
  readonly openSides: number;
}

/** A face as it lies on the table. */
export interface TurnedFace {
  /** In the reading order of the unturned face, so a turn does not renumber zones. */
  readonly cells: readonly FaceCell[];
  readonly doors: readonly CellSide[];
  readonly edgeOpenings: readonly CellSide[];
}

export function isIndoors(terrain: Terrain): boolean {
  return terrain === 'room' || terrain === 'dark-room' || terrain === 'chamber';
}

function letterAt(face: TileFace, { column, row }: Cell): string | undefined {
  return face.grid[row]?.[column];
}

function terrainOf(face: TileFace, letter: string): Terrain {
  const terrain = face.zones[letter];
  if (terrain) return terrain;
  throw new ContentError(`Tile ${face.id} gives no terrain for the letter ${letter} of its grid.`);
}

function isOpen(face: TileFace, cell: Cell, letter: string, side: Side): boolean {
  const beyond = cellBeyond(cell, side);
  const other = letterAt(face, beyond);
  if (other === letter) return true;
  const outdoors = !isIndoors(terrainOf(face, letter));
  const isHere = (gap: TileFace['openings'][number]): boolean => {
    if (typeof gap === 'string')
      return gap === `${letter}-${other}` || gap === `${other}-${letter}`;
    if (gap.side === side) return gap.at === makeCell(cell);
    return other !== undefined && gap.side === OPPOSITE_SIDE[side] && gap.at === makeCell(beyond);
  };
  if (other === undefined)
    return outdoors ? !face['edge-walls']?.some(isHere) : face['edge-openings'].some(isHere);
  if (face.openings.some(isHere)) return true;
  return outdoors && !isIndoors(terrainOf(face, other)) && !face.walls.some(isHere);
}

function turnCell(cell: Cell, size: number, turn: number): Cell {
  if (turn === 0) return cell;
  return turnCell({ column: size - 1 - cell.row, row: cell.column }, size, turn - 90);
}

function turnSide(side: Side, turn: Turn): Side {
  return sides[(sides.indexOf(side) + turn / 90) % sides.length] ?? side;
}

function turnFace(face: TileFace, turn: Turn): TurnedFace {
  const size = face.grid.length;
  if (face.grid.some((row) => row.length !== size)) {
    throw new ContentError(`Tile ${face.id} is not square: each row needs ${size} letters.`);
  }
  const cells = face.grid.flatMap((letters, row) =>
    [...letters].map((letter, column) => ({
      ...turnCell({ column, row }, size, turn),
      letter,
      terrain: terrainOf(face, letter),
      openSides: sides
        .filter((side) => isOpen(face, { column, row }, letter, side))
        .reduce((bits, side) => bits | SIDE_BIT[turnSide(side, turn)], 0),
    })),
  );
  const turnAll = (places: TileFace['doors']): CellSide[] =>
    places.flatMap(({ at, side }) => {
      const cell = parseCell(at);
      if (!cell || letterAt(face, cell) === undefined) return [];
      return [{ cell: turnCell(cell, size, turn), side: turnSide(side, turn) }];
    });
  return { cells, doors: turnAll(face.doors), edgeOpenings: turnAll(face['edge-openings']) };
}

const turnedFaces = new WeakMap<TileFace, Partial<Record<Turn, TurnedFace>>>();

export function turnedFace(face: TileFace, turn: Turn): TurnedFace {
  const turns = turnedFaces.get(face) ?? {};
  turnedFaces.set(face, turns);
  turns[turn] ??= turnFace(face, turn);
  return turns[turn];
}
