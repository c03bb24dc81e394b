// What is drawn over the board to show where a click or a drop would land.
import {
  type BoardScene,
  type Box,
  boxOfCell,
  boxOfZone,
  CELL_SIZE,
  segmentOfSide,
  tileSvg,
} from '@shamble/render';
import { type Cell, findTile, type Path, parsePlacement } from '@shamble/schema';
import { isWithin } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { slotOfCell } from '../edits/tiles.ts';
import type { BoardEditor } from './board-editor.ts';
import type { DrawnBoard } from './drawn-board.ts';
import { isNearGrid, isOnBoard, type OpenBoard } from './gestures.ts';

export type Aiming = 'slot' | 'side' | 'cell';

/** How much of the ring of slots around the grid is in view, in tiles. */
const RING = 0.45;
const GAP = 28;

export function boxOfSlot({ column, row }: Cell, size: number): Box {
  const side = size * CELL_SIZE;
  return { x: column * side, y: row * side, width: side, height: side };
}

/** Around a door, or around the zone in which a piece lies. */
export function boxOfThing(
  { geometry, fixtures, pieces, labels }: BoardScene,
  path: Path,
): Box | undefined {
  const isIt = (drawn: { path?: Path | undefined }): boolean =>
    drawn.path !== undefined && (isWithin(drawn.path, path) || isWithin(path, drawn.path));
  const [fixture, piece] = [fixtures.find(isIt), [...pieces, ...labels].find(isIt)];
  if (!fixture) return piece && boxOfZone(geometry, piece.zone);
  const { from, to } = segmentOfSide(fixture);
  const side = 0.75 * CELL_SIZE;
  return {
    x: (from.x + to.x - side) / 2,
    y: (from.y + to.y - side) / 2,
    width: side,
    height: side,
  };
}

/** Joins the pieces of each problem, such as a key and the door that it lies behind. */
export function ProblemChains({
  editor,
  scene,
}: {
  editor: BoardEditor;
  scene: BoardScene;
}): VNode {
  return (
    <>
      {editor.problems.value.map(({ things }, index) => {
        const boxes = things.flatMap((path) => boxOfThing(scene, path) ?? []);
        const points = boxes.map(({ x, y, width, height }) => `${x + width / 2},${y + height / 2}`);
        return (
          points.length > 1 && <polyline key={index} class="chain" points={points.join(' ')} />
        );
      })}
    </>
  );
}

export function extentWithRing({ scenario: { board }, size }: DrawnBoard): Box {
  const side = size * CELL_SIZE;
  const [columns, rows] = [board.tiles[0]?.length ?? 0, board.tiles.length];
  return {
    x: -RING * side,
    y: -RING * side,
    width: (columns + 2 * RING) * side,
    height: (rows + 2 * RING) * side,
  };
}

function freeSlots({ scenario: { board } }: DrawnBoard): Cell[] {
  const columns = board.tiles[0]?.length ?? 0;
  const inside = board.tiles.flatMap((placements, row) => [
    ...placements.flatMap((text, column) => (parsePlacement(text) ? [] : [{ row, column }])),
    { row, column: -1 },
    { row, column: columns },
  ]);
  const ends = Array.from({ length: columns }, (_, column) => [
    { row: -1, column },
    { row: board.tiles.length, column },
  ]);
  return [...inside, ...ends.flat()];
}

export function FreeSlots({ drawn }: { drawn: DrawnBoard }): VNode {
  const limit = extentWithRing(drawn);
  return (
    <g class="free-slots">
      {freeSlots(drawn).map((slot) => {
        const box = boxOfSlot(slot, drawn.size);
        const [x, y] = [Math.max(box.x + GAP, limit.x + 4), Math.max(box.y + GAP, limit.y + 4)];
        const width = Math.min(box.x + box.width - GAP, limit.x + limit.width - 4) - x;
        const height = Math.min(box.y + box.height - GAP, limit.y + limit.height - 4) - y;
        return (
          <g key={`${slot.row},${slot.column}`} data-slot={`${slot.row},${slot.column}`}>
            <rect {...{ x, y, width, height }} rx={10} />
            <path d={`M${x + width / 2 - 12} ${y + height / 2}h24m-12-12v24`} />
          </g>
        );
      })}
    </g>
  );
}

function SlotGuide({ board, slot }: { board: OpenBoard; slot: Cell }): VNode {
  const box = boxOfSlot(slot, board.size);
  const held = board.editor.heldTile.value;
  const face = held && findTile(board.catalog, held.face);
  return (
    <>
      {face && (
        <image
          {...box}
          opacity={0.8}
          href={`data:image/svg+xml,${encodeURIComponent(tileSvg(face, held.turn))}`}
        />
      )}
      <rect class="aim" {...box} rx={6} />
    </>
  );
}

export function AimGuide({
  board,
  aiming,
}: {
  board: OpenBoard;
  aiming: Aiming | undefined;
}): VNode | null {
  const spot = board.editor.aim.value;
  if (!spot) return null;
  const slot = slotOfCell(spot.cell, board.size);
  if (aiming === 'slot')
    return isNearGrid(board, slot) ? <SlotGuide board={board} slot={slot} /> : null;
  if (!isOnBoard(board, spot.cell)) return null;
  if (aiming !== 'side')
    return <rect class={aiming ? 'aim' : 'aim keys-only'} {...boxOfCell(spot.cell)} rx={6} />;
  const { from, to } = segmentOfSide(spot);
  return <line class="aim side" x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
}
