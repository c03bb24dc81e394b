// How every view changes the open file, and the one selection that they share with the text.
import { batch, signal } from '@preact/signals';
import { applyEdits, type Fix, rename } from '@shamble/lint';
import { createLineIndex, type Path } from '@shamble/schema';
import { EditRefusal, parse } from '../edits/yaml-edits.ts';
import { notify } from '../ui/notices.tsx';
import { checkNow } from './analysis.ts';
import { activePath, files, modelOf, plainText, workspace, writeFile } from './files.ts';

/** What is selected, and whether the text's cursor chose it or must follow. */
export const selection = signal<{ path: Path; by: 'cursor' | 'view' }>({ path: [], by: 'cursor' });

export function select(path: Path): void {
  selection.value = { path, by: 'view' };
}

/** Makes one undoable change to the open file, and perhaps selects its result. */
export function edit(change: (text: string) => string, selected?: Path): void {
  const model = modelOf(activePath.peek());
  if (!model) return;
  try {
    const text = change(plainText(model));
    writeFile(activePath.peek(), text);
    batch(() => {
      checkNow();
      if (selected) select(selected);
    });
  } catch (error) {
    if (!(error instanceof EditRefusal)) throw error;
    notify(error.message, 'warning');
  }
}

export function undo(): void {
  modelOf(activePath.peek())?.undo();
}

export function redo(): void {
  modelOf(activePath.peek())?.redo();
}

function applyTo(path: string, edits: Fix['edits']): void {
  writeFile(path, applyEdits(files.peek().get(path) ?? '', edits));
}

export function applyFix({ file = activePath.peek(), edits }: Fix): void {
  applyTo(file, edits);
}

/** Renames the id that is declared at a path of the open file, wherever the draft uses it. */
export function renameAt(path: Path, name: string): void {
  const text = files.peek().get(activePath.peek()) ?? '';
  const position = createLineIndex(text).positionAt(parse(text).span(path).start + 1);
  const result = rename(workspace, activePath.peek(), position, name);
  if ('refusal' in result) notify(result.refusal, 'warning');
  else for (const [file, edits] of Object.entries(result.edits)) applyTo(file, edits);
}
