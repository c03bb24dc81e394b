// What clicks, drags and keys do to the board, whichever of them it was.
import { signal } from '@preact/signals';
import { borderAt, type CellSide, type Geometry, NOWHERE, zoneOfCell } from '@shamble/engine';
import { type Cell, makeCell, type Path } from '@shamble/schema';
import { source } from '../document/analysis.ts';
import { edit, select } from '../document/editing.ts';
import { movedCellsInProse } from '../edits/cells.ts';
import { freshId } from '../edits/schema-walk.ts';
import {
  cellOfThing,
  entryAround,
  moveThing,
  removeThing,
  sideOfThing,
  turnThing,
} from '../edits/things.ts';
import {
  growthFor,
  moveTile,
  pathOfSlot,
  placeTile,
  removeTile,
  slotOfCell,
  slotOfPath,
  turnTile,
} from '../edits/tiles.ts';
import { insertItem, lengthAt, setValue } from '../edits/yaml-edits.ts';
import { notify } from '../ui/notices.tsx';
import type { DrawnBoard } from './board-state.ts';
import { heldTile, type Stamp, selectTool, sightTool, tileTool, tool, toolFor } from './tools.ts';

/** The cell whose zone's lines of sight are shown. */
export const lookout = signal<Cell | undefined>(undefined);

const data = (): unknown => source.peek()?.data;

export function isOnBoard({ scene }: DrawnBoard, cell: Cell): boolean {
  return zoneOfCell(scene.geometry, cell) !== NOWHERE;
}

export function takesDoor(geometry: Geometry, { cell, side }: CellSide): boolean {
  const border = borderAt(geometry, makeCell(cell), side);
  return border !== undefined && geometry.doors[border.door]?.printed !== false;
}

/** The slots of the grid and the ring around it. */
export function isNearGrid({ scenario }: DrawnBoard, { row, column }: Cell): boolean {
  const { tiles } = scenario.board;
  return row >= -1 && column >= -1 && row <= tiles.length && column <= (tiles[0]?.length ?? 0);
}

function pathAfterGrowth(slot: Cell): Path {
  const { row, column } = growthFor(slot);
  return pathOfSlot({ row: slot.row + row, column: slot.column + column });
}

/** Tiles take their cells with them, but only the author can mend a sentence that names one. */
export function editTiles(change: (text: string) => string, selected: Path): void {
  const before = data();
  edit(change, selected);
  const named = movedCellsInProse(before, data());
  if (named.length > 0)
    notify(`Cells have new addresses, but a sentence still names ${named.join(', ')}.`, 'warning');
}

export function addStamp(drawn: DrawnBoard, stamp: Stamp, { cell, side }: CellSide): void {
  if (!isOnBoard(drawn, cell)) return;
  const at = makeCell(cell);
  if (stamp.onSide && !borderAt(drawn.scene.geometry, at, side)) {
    notify('That goes on the border between two zones.');
    return;
  }
  const { path, single, make } = stamp;
  const value = make({ at, side, catalog: drawn.catalog, id: (stem) => freshId(data(), stem) });
  if (single) edit((text) => setValue(text, path, value), path);
  else edit((text) => insertItem(text, path, value), [...path, lengthAt(data(), path)]);
  tool.value = selectTool;
}

/** Uses the tool in hand on a spot with nothing on it. */
export function applyTool(drawn: DrawnBoard, spot: CellSide): void {
  const slot = slotOfCell(spot.cell, drawn.size);
  const held = tool.value === tileTool ? heldTile.value : undefined;
  if (tool.value.stamp) addStamp(drawn, tool.value.stamp, spot);
  else if (tool.value === sightTool) lookout.value = spot.cell;
  else if (held && isNearGrid(drawn, slot)) {
    editTiles((text) => placeTile(text, slot, held, drawn.size), pathAfterGrowth(slot));
    heldTile.value = undefined;
  } else select(isOnBoard(drawn, spot.cell) ? pathOfSlot(slot) : []);
}

export function move(drawn: DrawnBoard, path: Path, { cell, side }: CellSide): void {
  const slot = slotOfPath(path);
  const target = slotOfCell(cell, drawn.size);
  if (slot && isNearGrid(drawn, target)) {
    editTiles((text) => moveTile(text, slot, target, drawn.size), pathAfterGrowth(target));
  } else if (!slot && isOnBoard(drawn, cell)) {
    edit(
      (text) => moveThing(text, path, cell, toolFor(path)?.stamp?.onSide ? side : undefined),
      path,
    );
  }
}

/** Moves a tile by one slot, and anything else by one cell. */
export function nudge(drawn: DrawnBoard, path: Path, by: Cell): void {
  const slot = slotOfPath(path);
  const from = slot ?? cellOfThing(data(), path);
  if (!from) return;
  const scale = slot ? drawn.size : 1;
  const cell = { column: (from.column + by.column) * scale, row: (from.row + by.row) * scale };
  move(drawn, path, { cell, side: sideOfThing(data(), path) ?? 'north' });
}

/** Turns a tile, or takes a door to the next side of its cell. */
export function turn({ size }: DrawnBoard, path: Path): void {
  const slot = slotOfPath(path);
  if (slot) editTiles((text) => turnTile(text, slot, size), path);
  else edit((text) => turnThing(text, path), path);
}

export function remove({ size }: DrawnBoard, path: Path): void {
  const slot = slotOfPath(path);
  if (slot) editTiles((text) => removeTile(text, slot, size), []);
  else if (entryAround(path)) edit((text) => removeThing(text, path), []);
}
