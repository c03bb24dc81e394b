import { useSignal } from '@preact/signals';
import { borderAt, type CellSide } from '@shamble/engine';
import { type BoardScene, type Box, cellAtPoint, type Point, sideAtPoint } from '@shamble/render';
import { makeCell, type Path } from '@shamble/schema';
import { Pencil } from 'lucide-preact';
import type { VNode } from 'preact';
import { CommandButton } from '../commands/command-button.tsx';
import { pathOfSlot, slotOfCell, slotOfPath } from '../edits/tiles.ts';
import { RouteMarks } from '../route/route-marks.tsx';
import { IconButton } from '../ui/buttons.tsx';
import { selectionCommands } from './board-commands.ts';
import { addStamp, applyTool, isOnBoard, move, type OpenBoard, standsOnSide } from './gestures.ts';
import {
  AimGuide,
  type Aiming,
  boxOfSlot,
  boxOfThing,
  extentWithRing,
  FreeSlots,
  ProblemChains,
} from './guides.tsx';
import { pressKey } from './keyboard.ts';
import type { Hit, PointerHandlers } from './pointers.ts';
import { doorTool, isGapAt, selectTool, tileTool } from './tools.ts';
import { Viewport } from './viewport.tsx';
import { edgeNear, isWall } from './walls.ts';

/** How near a wall a click must be to mean the wall, in the board's units. */
const WALL_REACH = 8;

function bareWallAt(
  { scene: { geometry } }: OpenBoard,
  { point, path }: Hit,
): CellSide | undefined {
  const edge = path ? undefined : edgeNear(geometry, point, ['board', 'doors'], false, WALL_REACH);
  const border = edge && borderAt(geometry, makeCell(edge.cell), edge.side);
  return border && isWall(geometry, border) ? edge : undefined;
}

/** Where a thing that is let go of at a point lands. Doors snap to walls. */
function spotFor({ scene, editor }: OpenBoard, thing: Path | undefined, point: Point): CellSide {
  return (
    (thing &&
      standsOnSide(thing) &&
      edgeNear(scene.geometry, point, thing, isGapAt(editor, thing))) ||
    sideAtPoint(point)
  );
}

/** A tile is dragged with the tile tool, or once it is selected. */
function thingToDrag(board: OpenBoard, { point, path }: Hit): Path | undefined {
  const { tool, file } = board.editor;
  const cell = cellAtPoint(point);
  const tile = isOnBoard(board, cell) ? pathOfSlot(slotOfCell(cell, board.size)) : undefined;
  if (tool.value === tileTool) return tile;
  return path ?? (tile?.join() === file.selected.join() ? tile : undefined);
}

function aimingFor(
  { editor }: OpenBoard,
  dragged: Path | undefined,
  overWall: boolean,
): Aiming | undefined {
  const tool = editor.tool.value;
  if (dragged ? slotOfPath(dragged) : tool === tileTool) return 'slot';
  if (overWall || (dragged ? standsOnSide(dragged) : tool.stamp?.onSide)) return 'side';
  return dragged || tool !== selectTool ? 'cell' : undefined;
}

function SelectionActions({ board }: { board: OpenBoard }): VNode {
  const { showsForm } = board.editor;
  return (
    <>
      <span class="compact-only">
        <IconButton
          icon={Pencil}
          label="Edit it"
          pressed={showsForm.value}
          onClick={() => (showsForm.value = !showsForm.value)}
        />
      </span>
      {selectionCommands(board).map((command) => (
        <CommandButton key={command.label} look="icon" command={command} />
      ))}
    </>
  );
}

export function BoardCanvas({ board, scene }: { board: OpenBoard; scene: BoardScene }): VNode {
  const { editor } = board;
  const dragged = useSignal<Path | undefined>(undefined);
  const overWall = useSignal(false);
  const tool = editor.tool.value;

  const handlers: PointerHandlers = {
    onHover(hit) {
      const wall =
        hit && tool === selectTool && !dragged.value ? bareWallAt(board, hit) : undefined;
      editor.aim.value =
        wall ?? (hit && spotFor(board, dragged.value ?? tool.stamp?.path, hit.point));
      overWall.value = wall !== undefined;
    },
    onTap(hit) {
      const wall = tool === selectTool && bareWallAt(board, hit);
      if (tool === selectTool && hit.path) editor.file.select(hit.path);
      else if (wall && doorTool.stamp) addStamp(board, doorTool.stamp, wall);
      else applyTool(board, spotFor(board, tool.stamp?.path, hit.point));
      overWall.value = false;
    },
    onGrab(hit) {
      const path = thingToDrag(board, hit);
      if (!path) return undefined;
      dragged.value = path;
      editor.file.select(path);
      return (to) => {
        dragged.value = undefined;
        if (to) move(board, path, spotFor(board, path, to));
      };
    },
  };

  const aiming = aimingFor(board, dragged.value, overWall.value);
  const entry = editor.selectedEntry;
  const slot = entry && slotOfPath(entry);
  const isBusy = dragged.value ?? editor.heldTile.value ?? tool.stamp;
  const anchor: Box | undefined =
    entry && !isBusy
      ? slot
        ? boxOfSlot(slot, board.size)
        : boxOfThing(scene, editor.file.selected)
      : undefined;
  return (
    <Viewport
      scene={scene}
      label="The board"
      extent={tool === tileTool ? extentWithRing(board) : undefined}
      actions={anchor && { anchor, buttons: <SelectionActions board={board} /> }}
      {...handlers}
      onKey={(event) => pressKey(board, event)}
    >
      {aiming === 'slot' && <FreeSlots drawn={board} />}
      {slot && <rect class="selected-slot" {...boxOfSlot(slot, board.size)} rx={4} />}
      <ProblemChains editor={editor} scene={scene} />
      <RouteMarks board={board} />
      <AimGuide board={board} aiming={aiming} />
    </Viewport>
  );
}
