import { useSignal } from '@preact/signals';
import { Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { replaceFiles } from '../document/files.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Choice, closeDialog, Dialog } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { attempt, openSaved } from './address.ts';
import { flush, keepVersion, store, stored } from './autosave.ts';
import type { Saved } from './draft-store.ts';
import { unpack } from './packing.ts';

const timeOf = ({ savedAt }: Saved): string =>
  new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

function restore(version: Saved): void {
  attempt('That version', () => {
    const { files, active } = unpack(version.content);
    if (!keepVersion()) return false;
    replaceFiles(files, active);
    closeDialog();
    notify(`Restored the version of ${timeOf(version)}. What you had before is a version too.`);
    return true;
  });
}

export function DraftsDialog(): VNode {
  const openId = stored.value?.id;
  const read = (): { drafts: Saved[]; versions: Saved[] } => ({
    drafts: store?.drafts() ?? [],
    versions: openId && store ? store.versions(openId) : [],
  });
  const listed = useSignal(read());
  const { drafts, versions } = listed.value;
  const remove = (draft: Saved): void => {
    if (!confirm(`Delete "${draft.title}" and all its versions from this browser?`)) return;
    store?.remove(draft.id);
    flush();
    listed.value = read();
  };
  const keep = (): void => {
    keepVersion();
    const id = stored.peek()?.id;
    listed.value = { ...read(), versions: id && store ? store.versions(id) : [] };
  };
  return (
    <Dialog title="Drafts">
      <p class="hint">
        Every change is saved in this browser. To keep a copy elsewhere, use Export.
      </p>
      <ul class="saved-list" aria-label="Drafts">
        {drafts.map((draft) => (
          <li key={draft.id}>
            <Choice
              title={draft.title}
              detail={draft.id === openId ? 'Open now' : timeOf(draft)}
              onClick={() => {
                if (draft.id === openId || openSaved(draft)) closeDialog();
              }}
            />
            <IconButton
              icon={Trash2}
              label={`Delete ${draft.title}`}
              disabled={draft.id === openId}
              onClick={() => remove(draft)}
            />
          </li>
        ))}
      </ul>
      <header class="panel-head">
        <h3>Versions of this draft</h3>
        <Button onClick={keep}>Keep this version</Button>
      </header>
      {versions.length === 0 && (
        <p class="hint">One is kept every two minutes while you work, up to forty.</p>
      )}
      <ul class="saved-list" aria-label="Versions">
        {versions.map((version) => (
          <li key={version.savedAt}>
            <span>
              {timeOf(version)} <small>{version.title}</small>
            </span>
            <Button onClick={() => restore(version)}>Restore</Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
