import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Draft } from '../draft/draft.ts';
import { closeDialog, Dialog } from '../ui/dialog.tsx';
import { newPathFor } from './file-names.ts';

export function RenameDialog({ draft }: { draft: Draft }): VNode {
  const from = draft.open.path;
  const typed = useSignal(from);
  const box = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    box.current?.focus();
    box.current?.select();
  }, []);
  const others = [...draft.files.keys()].filter((path) => path !== from);
  const result = newPathFor(from, typed.value, others);
  const onSubmit = (event: Event): void => {
    event.preventDefault();
    if ('refusal' in result) return;
    closeDialog();
    if (result.path !== from) draft.rename(from, result.path);
  };
  return (
    <Dialog title="Rename this file">
      <form class="row" onSubmit={onSubmit}>
        <input
          ref={box}
          type="text"
          class="grow"
          aria-label="The file's name, with its folder"
          value={typed}
          onInput={({ currentTarget }) => (typed.value = currentTarget.value)}
        />
        <button type="submit" class="button primary" disabled={'refusal' in result}>
          Rename
        </button>
      </form>
      <p class={'refusal' in result ? 'refusal' : 'hint'} role="status">
        {'refusal' in result ? result.refusal : `It will be ${result.path}.`}
      </p>
    </Dialog>
  );
}
