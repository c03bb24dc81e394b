import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useCommands } from '../commands/command.ts';
import type { DraftFile } from '../draft/draft-file.ts';
import { BoardProblems } from '../problems/problem-list.tsx';
import { StaleNote } from '../ui/note.tsx';
import { BoardCanvas } from './board-canvas.tsx';
import { boardCommands, openBoardOf } from './board-commands.ts';
import { BoardEditor } from './board-editor.ts';
import { Inspector } from './inspector.tsx';
import { Toolbar } from './toolbar.tsx';
import { tileTool } from './tools.ts';
import { Viewport } from './viewport.tsx';

export function BoardTab({ file }: { file: DraftFile }): VNode {
  const editor = file.part(BoardEditor);
  useCommands(editor, boardCommands);
  const [drawn, scene, board] = [
    editor.board.value.latest,
    editor.markedScene.value,
    openBoardOf(editor),
  ];
  const isBare = scene?.geometry.tiles.length === 0;
  useEffect(() => {
    if (isBare) editor.take(tileTool);
  }, [isBare]);
  if (!drawn || !scene)
    return <p class="empty">The board appears once the text can be read: see the problems.</p>;
  return (
    <div class="split board">
      <div class="stage" data-stale={!board}>
        <Toolbar editor={editor} modules={drawn.catalog.modules} />
        <div class="canvas">
          {board ? (
            <BoardCanvas board={board} scene={scene} />
          ) : (
            <Viewport scene={scene} label="The board" />
          )}
          <div class="over-board">
            {board ? <BoardProblems editor={editor} /> : <StaleNote file={file} what="board" />}
          </div>
          <p class="hint">{editor.tool.value.hint}</p>
        </div>
        <p class="unseen" aria-live="polite">
          {editor.announcement}
        </p>
      </div>
      <Inspector board={{ ...drawn, editor }} />
    </div>
  );
}
