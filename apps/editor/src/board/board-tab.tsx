import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { StaleNote } from '../ui/stale-note.tsx';
import { BoardCanvas } from './board-canvas.tsx';
import { board } from './board-state.ts';
import { Inspector } from './inspector.tsx';
import { announcement } from './keyboard.ts';
import { markedScene } from './marked-scene.ts';
import { Toolbar } from './toolbar.tsx';
import { tileTool, tool } from './tools.ts';

export function BoardTab(): VNode {
  const { latest: drawn, stale } = board.value;
  const scene = markedScene.value;
  const isBare = scene?.geometry.tiles.length === 0;
  useEffect(() => {
    if (isBare) tool.value = tileTool;
  }, [isBare]);
  // Each keystroke makes a new catalog, but only its modules decide the tools.
  const modules = [...(drawn?.catalog.modules ?? [])].join();
  const toolbar = useMemo(() => drawn && <Toolbar catalog={drawn.catalog} />, [modules]);
  if (!drawn || !scene)
    return <p class="empty">The board appears once the problems in the text are mended.</p>;
  return (
    <div class="split">
      <div class="stage" data-stale={stale}>
        {toolbar}
        {stale && <StaleNote what="board" />}
        <BoardCanvas drawn={drawn} scene={scene} stale={stale} />
        <p class="hint">{tool.value.hint}</p>
        <p class="unseen" aria-live="polite">
          {announcement}
        </p>
      </div>
      <Inspector drawn={drawn} />
    </div>
  );
}
