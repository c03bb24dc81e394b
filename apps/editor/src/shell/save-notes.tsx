import { useSignal } from '@preact/signals';
import { NOT_PERSISTENT, onNewVersion } from '@shamble/browser';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { draftCommands } from '../commands/draft-commands.tsx';
import type { Draft } from '../draft/draft.ts';
import type { Folder } from '../storage/folder.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Note } from '../ui/note.tsx';

function FolderNotes({ folder }: { folder: Folder }): VNode {
  return (
    <>
      {!folder.isAllowed.value && (
        <Note says={`This draft belongs to the folder "${folder.name}".`}>
          <Button small onClick={() => folder.reconnect()}>
            Use the folder again
          </Button>
        </Note>
      )}
      {[...folder.clashes.value.keys()].map((path) => (
        <Note key={path} isUrgent says={`${path} has changed both here and in the folder.`}>
          <Button small onClick={() => folder.resolve(path, 'folder')}>
            Take the folder's
          </Button>
          <Button small onClick={() => folder.resolve(path, 'draft')}>
            Keep mine
          </Button>
        </Note>
      ))}
    </>
  );
}

/** Says, beside the work, why it may not be safe. */
export function SaveNotes({ draft }: { draft: Draft }): VNode {
  const isOutdated = useSignal(false);
  useEffect(() => onNewVersion(() => (isOutdated.value = true)), []);
  const { failure } = draft.autosave;
  const { download, drafts } = draftCommands(draft);
  const folder = draft.folder.value;
  return (
    <div class="save-notes">
      {failure.value && (
        <Note
          isUrgent
          says={
            <>
              <b>Your changes are not saved.</b> {failure.value}
            </>
          }
        >
          <Button small onClick={download.run}>
            {download.label}
          </Button>
          <Button small onClick={drafts.run}>
            Delete old drafts
          </Button>
        </Note>
      )}
      {isOutdated.value && (
        <Note
          isUrgent
          says="There is a new version of the editor. Parts of this one may no longer load."
        >
          <Button small onClick={() => location.reload()}>
            Reload
          </Button>
        </Note>
      )}
      {folder && <FolderNotes folder={folder} />}
    </div>
  );
}

/** It stands below the work, so that nothing moves under the pointer when the browser answers. */
export function PersistenceNote({ draft }: { draft: Draft }): VNode | null {
  const isRead = useSignal(false);
  if (!draft.autosave.mayBeCleared.value || draft.folder.value || isRead.value) return null;
  const { label, run } = draftCommands(draft).download;
  return (
    <div class="quiet">
      <Note says={NOT_PERSISTENT}>
        <Button small onClick={run}>
          {label}
        </Button>
        <IconButton icon={X} label="Hide this note" onClick={() => (isRead.value = true)} />
      </Note>
    </div>
  );
}
