import { useSignal } from '@preact/signals';
import { borderAt } from '@shamble/engine';
import { type BoardScene, cellAtPoint, type Point, sideAtPoint } from '@shamble/render';
import { makeCell, type Path } from '@shamble/schema';
import type { VNode } from 'preact';
import { select, selection } from '../document/editing.ts';
import { pathOfSlot, slotOfCell, slotOfPath } from '../edits/tiles.ts';
import { RouteMarks } from '../route/route-marks.tsx';
import type { DrawnBoard } from './board-state.ts';
import { addStamp, applyTool, isOnBoard, move, takesDoor } from './gestures.ts';
import { AimGuide, type Aiming, boxOfSlot, extentWithRing, FreeSlots } from './guides.tsx';
import { aim, pressKey } from './keyboard.ts';
import type { Hit, PointerHandlers } from './pointers.ts';
import { doorTool, selectTool, tileTool, tool, toolFor } from './tools.ts';
import { Viewport } from './viewport.tsx';

/** How near a wall a click must be to mean the wall, in the board's units. */
const WALL_REACH = 8;

function isOnBareWall({ scene: { geometry } }: DrawnBoard, { point, path }: Hit): boolean {
  const spot = sideAtPoint(point);
  if (path || spot.distance > WALL_REACH || spot.cell.column < 0 || !takesDoor(geometry, spot))
    return false;
  const border = borderAt(geometry, makeCell(spot.cell), spot.side);
  return (
    border?.gaps.length === 0 ||
    Boolean(border?.zones.some((zone) => geometry.zones[zone]?.indoors))
  );
}

function aimingFor(dragged: Path | undefined, overWall: boolean): Aiming | undefined {
  if (dragged ? slotOfPath(dragged) : tool.value === tileTool) return 'slot';
  if (overWall || (dragged ? toolFor(dragged) : tool.value)?.stamp?.onSide) return 'side';
  return dragged || tool.value !== selectTool ? 'cell' : undefined;
}

interface CanvasProps {
  readonly drawn: DrawnBoard;
  readonly scene: BoardScene;
  /** A stale board can be looked at, but not edited. */
  readonly stale: boolean;
}

export function BoardCanvas({ drawn, scene, stale }: CanvasProps): VNode {
  const dragged = useSignal<Path | undefined>(undefined);
  const overWall = useSignal(false);

  const tileUnder = (point: Point): Path | undefined => {
    const cell = cellAtPoint(point);
    return isOnBoard(drawn, cell) ? pathOfSlot(slotOfCell(cell, drawn.size)) : undefined;
  };

  const handlers: PointerHandlers = {
    onHover(hit) {
      aim.value = hit && sideAtPoint(hit.point);
      overWall.value =
        hit !== undefined &&
        tool.value === selectTool &&
        !dragged.value &&
        isOnBareWall(drawn, hit);
    },
    onTap(hit) {
      const spot = sideAtPoint(hit.point);
      if (tool.value !== selectTool) applyTool(drawn, spot);
      else if (hit.path) select(hit.path);
      else if (doorTool.stamp && isOnBareWall(drawn, hit)) addStamp(drawn, doorTool.stamp, spot);
      else applyTool(drawn, spot);
      overWall.value = false;
    },
    onGrab(hit) {
      const path = tool.value === tileTool ? tileUnder(hit.point) : hit.path;
      if (!path) return undefined;
      dragged.value = path;
      select(path);
      return (to) => {
        dragged.value = undefined;
        if (to) move(drawn, path, sideAtPoint(to));
      };
    },
  };

  const aiming = aimingFor(dragged.value, overWall.value);
  const selectedSlot = slotOfPath(selection.value.path);
  const extent = tool.value === tileTool ? extentWithRing(drawn) : undefined;
  return (
    <Viewport
      scene={scene}
      label="The board"
      extent={extent}
      {...(!stale && handlers)}
      onKey={(event) => !stale && pressKey(drawn, event)}
    >
      {aiming === 'slot' && <FreeSlots drawn={drawn} />}
      {selectedSlot && (
        <rect class="selected-slot" {...boxOfSlot(selectedSlot, drawn.size)} rx={4} />
      )}
      <RouteMarks geometry={scene.geometry} />
      <AimGuide drawn={drawn} aiming={aiming} />
    </Viewport>
  );
}
