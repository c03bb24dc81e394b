import type { Catalog } from '@shamble/schema';
import type { VNode } from 'preact';
import { heldTile, tool, toolsFor } from './tools.ts';

interface PickUp {
  readonly draggable: true;
  onClick(): void;
  onDragStart(event: DragEvent): void;
}

/** The props of a button whose thing can be dragged to the board, or picked and then placed. */
export function handToBoard(pickUp: () => void): PickUp {
  return {
    draggable: true,
    onClick() {
      pickUp();
      document.querySelector<SVGElement>('.surface')?.focus({ preventScroll: true });
    },
    onDragStart({ dataTransfer }) {
      dataTransfer?.setData('application/x-shamble', 'in hand');
      pickUp();
    },
  };
}

export function Toolbar({ catalog }: { catalog: Catalog }): VNode {
  return (
    <fieldset class="toolbar" aria-label="Tools">
      {toolsFor(catalog).map((own) => (
        <button
          key={own.name}
          type="button"
          class="tool"
          aria-pressed={tool.value === own}
          {...handToBoard(() => {
            tool.value = own;
            heldTile.value = undefined;
          })}
        >
          <own.icon size={18} />
          {own.name}
        </button>
      ))}
    </fieldset>
  );
}
