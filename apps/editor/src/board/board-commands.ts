import { RotateCw, Trash2 } from 'lucide-preact';
import type { Command } from '../commands/command.ts';
import { nextTurn, slotOfPath } from '../edits/tiles.ts';
import type { BoardEditor } from './board-editor.ts';
import { type OpenBoard, remove, standsOnSide, turn } from './gestures.ts';
import { turnAim } from './keyboard.ts';
import { focusBoard } from './toolbar.tsx';
import { selectTool, tileTool, toolsFor } from './tools.ts';

/** A stale board can be looked at, but not edited. */
export function openBoardOf(editor: BoardEditor): OpenBoard | undefined {
  const { latest, stale } = editor.board.value;
  return latest && !stale ? { ...latest, editor } : undefined;
}

/** What can be done to the selected thing. */
export function selectionCommands(board: OpenBoard): Command[] {
  const { file, selectedEntry: entry } = board.editor;
  if (!entry) return [];
  const isTile = slotOfPath(entry) !== undefined;
  const turning: Command = {
    label: isTile ? 'Turn the tile' : 'Take it to the next wall',
    icon: RotateCw,
    keys: ['R'],
    scope: 'board',
    run: () => turn(board, entry),
  };
  const removing: Command = {
    label: isTile ? 'Remove the tile' : 'Remove it',
    icon: Trash2,
    keys: ['Delete', 'Backspace'],
    scope: 'board',
    words: 'delete',
    run: () => remove(board, file.selected),
  };
  return isTile || standsOnSide(entry) ? [turning, removing] : [removing];
}

function turnInHand(board: OpenBoard): void {
  const { heldTile } = board.editor;
  const held = heldTile.value;
  if (held) heldTile.value = { ...held, turn: nextTurn(held.turn) };
  else turnAim(board);
}

export function boardCommands(editor: BoardEditor): Command[] {
  const board = openBoardOf(editor);
  if (!board) return [];
  const tool = editor.tool.value;
  const hasInHand = tool === tileTool ? editor.heldTile.value : tool.stamp?.onSide;
  const inHand: Command = {
    label: 'Turn what is in hand',
    keys: ['R'],
    scope: 'board',
    run: () => turnInHand(board),
  };
  return [
    ...(hasInHand ? [inHand] : []),
    ...selectionCommands(board),
    {
      label: 'Put the tool down',
      keys: ['Escape'],
      scope: 'board',
      words: 'deselect',
      run() {
        editor.take(selectTool);
        editor.file.select([]);
      },
    },
    ...toolsFor(board.catalog).map((own) => ({
      label: `Tool: ${own.name}`,
      icon: own.icon,
      words: 'place add',
      run() {
        editor.take(own);
        focusBoard();
      },
    })),
  ];
}
