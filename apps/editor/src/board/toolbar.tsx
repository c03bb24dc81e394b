import type { Catalog } from '@shamble/schema';
import type { VNode } from 'preact';
import type { BoardEditor } from './board-editor.ts';
import { toolsFor } from './tools.ts';

interface PickUp {
  readonly draggable: true;
  onClick(): void;
  onDragStart(event: DragEvent): void;
}

export function focusBoard(): void {
  document.querySelector<SVGElement>('.surface')?.focus({ preventScroll: true });
}

/** The props of a button whose thing can be dragged to the board, or picked and then placed. */
export function handToBoard(pickUp: () => void): PickUp {
  return {
    draggable: true,
    onClick() {
      pickUp();
      focusBoard();
    },
    onDragStart({ dataTransfer }) {
      dataTransfer?.setData('application/x-shamble', 'in hand');
      pickUp();
    },
  };
}

export function Toolbar({
  editor,
  modules,
}: { editor: BoardEditor } & Pick<Catalog, 'modules'>): VNode {
  return (
    <fieldset class="toolbar" aria-label="Tools">
      {toolsFor({ modules }).map((own) => (
        <button
          key={own.name}
          type="button"
          class="tool"
          aria-pressed={editor.tool.value === own}
          {...handToBoard(() => editor.take(own))}
        >
          <own.icon size={18} />
          {own.name}
        </button>
      ))}
    </fieldset>
  );
}
