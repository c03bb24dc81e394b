import { messageOf } from '@shamble/schema/internal';
import { isYaml } from '../draft/contents.ts';
import type { Draft } from '../draft/draft.ts';
import { firstOf } from '../transfer/reading.ts';
import { closeDialog } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { Disk, Folder } from './folder.ts';
import { startDraft } from './opening.ts';

declare global {
  interface Window {
    showDirectoryPicker?(options: { mode: 'readwrite' }): Promise<FileSystemDirectoryHandle>;
  }
}

export const canUseFolders = (): boolean => window.showDirectoryPicker !== undefined;

async function withFolder(use: (disk: Disk) => Promise<void>): Promise<void> {
  try {
    const handle = await window.showDirectoryPicker?.({ mode: 'readwrite' });
    if (handle) await use(new Disk(handle));
  } catch (error) {
    const isCancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!isCancelled) notify(`That folder cannot be used. ${messageOf(error)}`, 'warning');
  }
}

export function openFolder(): Promise<void> {
  return withFolder(async (disk) => {
    const files = await disk.contents();
    if (![...files.keys()].some(isYaml))
      throw new Error('It holds no YAML file. To start one there, use "Save into a folder".');
    const draft = await startDraft({ files, active: firstOf(files) });
    if (!draft) return;
    new Folder(draft, disk, files, true);
    closeDialog();
  });
}

/** A file that is there already is not overwritten: it shows as a clash. */
export function saveIntoFolder(draft: Draft): Promise<void> {
  return withFolder(async (disk) => {
    const { done: isEmpty = false } = await disk.handle.values()[Symbol.asyncIterator]().next();
    closeDialog();
    await draft.autosave.saveNow();
    await new Folder(draft, disk, new Map(), isEmpty).save();
  });
}
