import { signal } from '@preact/signals';
import { borderAt, type CellSide, zoneOfCell } from '@shamble/engine';
import { type Cell, makeCell, type Path, sides } from '@shamble/schema';
import { select, selection } from '../document/editing.ts';
import { entryAround } from '../edits/things.ts';
import { nextTurn, pathOfSlot, sameCell, slotOfCell } from '../edits/tiles.ts';
import type { DrawnBoard } from './board-state.ts';
import { applyTool, isNearGrid, isOnBoard, nudge, remove, turn } from './gestures.ts';
import { heldTile, selectTool, tileTool, tool } from './tools.ts';

/** Where the pointer or the arrow keys are aiming. */
export const aim = signal<CellSide | undefined>(undefined);

/** What the last key did, for screen readers. */
export const announcement = signal('');

const HOME: CellSide = { cell: { column: 0, row: 0 }, side: 'north' };

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
};

function thingsAt(drawn: DrawnBoard, cell: Cell): { name: string; path: Path }[] {
  if (!isOnBoard(drawn, cell)) return [];
  const { geometry, pieces, fixtures, labels } = drawn.scene;
  const zone = zoneOfCell(geometry, cell);
  return [
    ...fixtures.filter((fixture) => sameCell(fixture.cell, cell)),
    ...pieces.filter((piece) => piece.zone === zone),
    ...labels
      .filter((label) => label.zone === zone)
      .map(({ text, path }) => ({ name: text, path })),
    { name: 'Tile', path: pathOfSlot(slotOfCell(cell, drawn.size)) },
  ].flatMap(({ name, path }) => (path ? [{ name, path }] : []));
}

/** The first side of a cell, from one of them clockwise, on which a door could stand. */
function borderFrom({ scene }: DrawnBoard, cell: Cell, first: number): CellSide {
  const turned = [...sides.slice(first), ...sides.slice(0, first)];
  const side = turned.find((own) => borderAt(scene.geometry, makeCell(cell), own));
  return { cell, side: side ?? 'north' };
}

function aimAt(drawn: DrawnBoard, spot: CellSide): void {
  aim.value = spot;
  const names = thingsAt(drawn, spot.cell).map(({ name }) => name);
  const side = tool.value.stamp?.onSide ? ` ${spot.side}` : '';
  announcement.value =
    names.length > 0 ? `${makeCell(spot.cell)}${side}: ${names.join(', ')}` : 'An empty slot';
}

function step(drawn: DrawnBoard, from: Cell, by: Cell): void {
  const stride = tool.value === tileTool ? drawn.size : 1;
  const cell = { column: from.column + by.column * stride, row: from.row + by.row * stride };
  const { columns, rows } = drawn.scene.geometry;
  const isInGrid = cell.column >= 0 && cell.row >= 0 && cell.column < columns && cell.row < rows;
  const reaches =
    tool.value === tileTool ? isNearGrid(drawn, slotOfCell(cell, drawn.size)) : isInGrid;
  aimAt(drawn, borderFrom(drawn, reaches ? cell : from, 0));
}

function selectNext(drawn: DrawnBoard, cell: Cell): void {
  const things = thingsAt(drawn, cell);
  const current = things.findIndex(({ path }) => path.join() === selection.value.path.join());
  const next = things[(current + 1) % things.length];
  select(next?.path ?? []);
  announcement.value = `${next?.name ?? 'Nothing'} selected`;
}

function turnInHand(drawn: DrawnBoard, { cell, side }: CellSide): void {
  const held = tool.value === tileTool ? heldTile.value : undefined;
  if (held) heldTile.value = { ...held, turn: nextTurn(held.turn) };
  else if (tool.value.stamp?.onSide) aimAt(drawn, borderFrom(drawn, cell, sides.indexOf(side) + 1));
  else turn(drawn, selection.value.path);
}

/** Returns whether the key is one of the board's. */
export function pressKey(drawn: DrawnBoard, { key, shiftKey }: KeyboardEvent): boolean {
  const spot = aim.value ?? borderFrom(drawn, HOME.cell, 0);
  const { path } = selection.value;
  const arrow = ARROWS[key];
  if (arrow && shiftKey && entryAround(path)) nudge(drawn, path, arrow);
  else if (arrow) step(drawn, spot.cell, arrow);
  else if ((key === 'Enter' || key === ' ') && tool.value === selectTool)
    selectNext(drawn, spot.cell);
  else if (key === 'Enter' || key === ' ') applyTool(drawn, spot);
  else if (key.toLowerCase() === 'r') turnInHand(drawn, spot);
  else if (key === 'Delete' || key === 'Backspace') remove(drawn, path);
  else if (key === 'Escape') {
    tool.value = selectTool;
    select([]);
  } else return false;
  return true;
}
