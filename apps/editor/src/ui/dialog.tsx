import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './buttons.tsx';

/** The one dialog that is open. */
export const dialog = signal<VNode | undefined>(undefined);

export function openDialog(content: VNode): void {
  dialog.value = content;
}

export function closeDialog(): void {
  // Closed before it is taken away, it gives the focus back to what opened it.
  document.querySelector('dialog')?.close();
  dialog.value = undefined;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => element.current?.showModal(), []);
  return (
    <dialog ref={element} aria-labelledby={heading} onCancel={closeDialog}>
      <header>
        <h2 id={heading}>{title}</h2>
        <IconButton icon={X} label="Close" onClick={closeDialog} />
      </header>
      <div class="dialog-body">{children}</div>
    </dialog>
  );
}

interface ChoiceProps {
  readonly title: string;
  readonly detail?: string | undefined;
  readonly disabled?: boolean;
  readonly onClick: () => void;
}

/** A large button that says what it will do. */
export function Choice({ title, detail, ...rest }: ChoiceProps): VNode {
  return (
    <button type="button" class="choice" {...rest}>
      <strong>{title}</strong> {detail && <span>{detail}</span>}
    </button>
  );
}
