// Aiming and acting on the board with the arrows and Enter. Its other keys are commands.
import { type CellSide, zoneOfCell } from '@shamble/engine';
import { type Cell, makeCell, type Path } from '@shamble/schema';
import { entryAround } from '../edits/things.ts';
import { pathOfSlot, sameCell, slotOfCell } from '../edits/tiles.ts';
import { applyTool, isNearGrid, isOnBoard, nudge, type OpenBoard } from './gestures.ts';
import { isGapAt, selectTool, tileTool } from './tools.ts';
import { sideFrom } from './walls.ts';

const HOME: CellSide = { cell: { column: 0, row: 0 }, side: 'north' };

const ARROWS: Readonly<Record<string, Cell>> = {
  ArrowLeft: { column: -1, row: 0 },
  ArrowRight: { column: 1, row: 0 },
  ArrowUp: { column: 0, row: -1 },
  ArrowDown: { column: 0, row: 1 },
};

function thingsAt(board: OpenBoard, cell: Cell): { name: string; path: Path }[] {
  if (!isOnBoard(board, cell)) return [];
  const { geometry, pieces, fixtures, labels } = board.scene;
  const zone = zoneOfCell(geometry, cell);
  return [
    ...fixtures.filter((fixture) => sameCell(fixture.cell, cell)),
    ...pieces.filter((piece) => piece.zone === zone),
    ...labels
      .filter((label) => label.zone === zone)
      .map(({ text, path }) => ({ name: text, path })),
    { name: 'Tile', path: pathOfSlot(slotOfCell(cell, board.size)) },
  ].flatMap(({ name, path }) => (path ? [{ name, path }] : []));
}

/** With a door in hand, the aim goes round to a side of the cell that takes one. */
function aimed({ editor, scene }: OpenBoard, spot: CellSide, turns: 0 | 1 = 0): CellSide {
  const { stamp } = editor.tool.value;
  return (
    (stamp?.onSide &&
      sideFrom(scene.geometry, spot, turns, stamp.path, isGapAt(editor, stamp.path))) ||
    spot
  );
}

function aimAt(board: OpenBoard, spot: CellSide): void {
  const { aim, tool, announcement } = board.editor;
  aim.value = spot;
  const names = thingsAt(board, spot.cell).map(({ name }) => name);
  const side = tool.value.stamp?.onSide ? ` ${spot.side}` : '';
  announcement.value =
    names.length > 0 ? `${makeCell(spot.cell)}${side}: ${names.join(', ')}` : 'An empty slot';
}

export function turnAim(board: OpenBoard): void {
  aimAt(board, aimed(board, board.editor.aim.value ?? HOME, 1));
}

function step(board: OpenBoard, from: Cell, by: Cell): void {
  const isLaying = board.editor.tool.value === tileTool;
  const stride = isLaying ? board.size : 1;
  const cell = { column: from.column + by.column * stride, row: from.row + by.row * stride };
  const { columns, rows } = board.scene.geometry;
  const isInGrid = cell.column >= 0 && cell.row >= 0 && cell.column < columns && cell.row < rows;
  const reaches = isLaying ? isNearGrid(board, slotOfCell(cell, board.size)) : isInGrid;
  aimAt(board, aimed(board, { cell: reaches ? cell : from, side: 'north' }));
}

function selectNext(board: OpenBoard, cell: Cell): void {
  const { file, announcement } = board.editor;
  const things = thingsAt(board, cell);
  const current = things.findIndex(({ path }) => path.join() === file.selected.join());
  const next = things[(current + 1) % things.length];
  file.select(next?.path ?? []);
  announcement.value = `${next?.name ?? 'Nothing'} selected`;
}

/** Returns whether the key is one of these. */
export function pressKey(board: OpenBoard, { key, shiftKey }: KeyboardEvent): boolean {
  const { aim, file, tool } = board.editor;
  const [spot, arrow] = [aimed(board, aim.value ?? HOME), ARROWS[key]];
  if (arrow && shiftKey && entryAround(file.selected)) nudge(board, file.selected, arrow);
  else if (arrow) step(board, spot.cell, arrow);
  else if (key !== 'Enter' && key !== ' ') return false;
  else if (tool.value === selectTool) selectNext(board, spot.cell);
  else applyTool(board, spot);
  return true;
}
