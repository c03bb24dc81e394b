// What is drawn over the board to show where a click or a drop would land.
import { type Box, boxOfCell, CELL_SIZE, segmentOfSide, tileSvg } from '@shamble/render';
import { type Cell, findTile, parsePlacement } from '@shamble/schema';
import type { VNode } from 'preact';
import { slotOfCell } from '../edits/tiles.ts';
import type { DrawnBoard } from './board-state.ts';
import { isNearGrid, isOnBoard } from './gestures.ts';
import { aim } from './keyboard.ts';
import { heldTile } from './tools.ts';

export type Aiming = 'slot' | 'side' | 'cell';

/** How much of the ring of slots around the grid is in view, in tiles. */
const RING = 0.45;
const GAP = 28;

export function boxOfSlot({ column, row }: Cell, size: number): Box {
  const side = size * CELL_SIZE;
  return { x: column * side, y: row * side, width: side, height: side };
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

function SlotGuide({ drawn, slot }: { drawn: DrawnBoard; slot: Cell }): VNode {
  const box = boxOfSlot(slot, drawn.size);
  const held = heldTile.value;
  const face = held && findTile(drawn.catalog, held.face);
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
  drawn,
  aiming,
}: {
  drawn: DrawnBoard;
  aiming: Aiming | undefined;
}): VNode | null {
  const spot = aim.value;
  if (!spot) return null;
  const slot = slotOfCell(spot.cell, drawn.size);
  if (aiming === 'slot')
    return isNearGrid(drawn, slot) ? <SlotGuide drawn={drawn} slot={slot} /> : null;
  if (!isOnBoard(drawn, spot.cell)) return null;
  if (aiming !== 'side')
    return <rect class={aiming ? 'aim' : 'aim keys-only'} {...boxOfCell(spot.cell)} rx={6} />;
  const { from, to } = segmentOfSide(spot);
  return <line class="aim side" x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
}
