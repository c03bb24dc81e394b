import { redo, undo } from '../document/editing.ts';
import { downloadDraft } from '../transfer/download.ts';
import { isTypedInto, pickFiles } from '../transfer/incoming.tsx';

function commandFor({ key, shiftKey, target }: KeyboardEvent): (() => void) | undefined {
  const letter = key.toLowerCase();
  if (letter === 's') return downloadDraft;
  if (letter === 'o') return pickFiles;
  if (isTypedInto(target)) return undefined;
  if (letter === 'z') return shiftKey ? redo : undo;
  return letter === 'y' ? redo : undefined;
}

export function startShortcuts(): void {
  addEventListener('keydown', (event) => {
    const command = (event.ctrlKey || event.metaKey) && !event.altKey && commandFor(event);
    if (!command) return;
    event.preventDefault();
    command();
  });
}
