import { useSignal } from '@preact/signals';
import { download } from '@shamble/browser';
import { messageOf } from '@shamble/schema/internal';
import { Download, Trash2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Draft } from '../draft/draft.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Choice, closeDialog, Dialog, openDialog } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { matching, SearchBox } from '../ui/search.tsx';
import { store } from './autosave.ts';
import { isDamaged, type Saved } from './draft-store.ts';
import { attempt, openSaved, readSaved, startDraft } from './opening.ts';

const MOST_LISTED = 50;

const timeOf = ({ savedAt }: Saved): string =>
  new Date(savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'medium' });

/** A list from the store, and how to read it again. It is absent until the store has answered. */
function useListed(read: () => Promise<Saved[]>): [Saved[] | undefined, () => void] {
  const listed = useSignal<Saved[] | undefined>(undefined);
  const refresh = (): void => {
    read().then(
      (found) => (listed.value = found),
      (error) => notify(messageOf(error), 'warning'),
    );
  };
  useEffect(refresh, []);
  return [listed.value, refresh];
}

interface DraftListProps {
  /** The draft that is open. */
  readonly draft: Draft;
  readonly onPick: (saved: Saved) => void;
  readonly only?: (saved: Saved) => boolean;
}

/** The stored drafts, newest first, with a box to search them. */
export function DraftList({ draft, onPick, only = () => true }: DraftListProps): VNode {
  const query = useSignal('');
  const [drafts, refresh] = useListed(async () => {
    await draft.autosave.flush();
    return (await store.drafts()).filter(only);
  });
  const found = matching(drafts ?? [], query.value, ({ title }) => title);
  const openId = draft.autosave.id.value;
  const remove = async ({ id, title }: Saved): Promise<void> => {
    if (!confirm(`Delete "${title}", with its versions, games and reports, from this browser?`))
      return;
    await store.remove(id);
    refresh();
  };
  return (
    <>
      <SearchBox label="Search the drafts" query={query} />
      <ul class="saved-list" aria-label="Drafts" aria-busy={!drafts}>
        {found.slice(0, MOST_LISTED).map((saved) => (
          <li key={saved.id}>
            <Choice
              title={saved.title}
              detail={saved.id === openId ? 'Open now' : timeOf(saved)}
              onClick={() => onPick(saved)}
            />
            <IconButton
              icon={Trash2}
              label={`Delete ${saved.title}`}
              disabled={saved.id === openId}
              onClick={() => remove(saved)}
            />
          </li>
        ))}
      </ul>
      {found.length > MOST_LISTED && (
        <p class="hint">And {found.length - MOST_LISTED} older ones. Search to find them.</p>
      )}
      {drafts && found.length === 0 && <p class="hint">No drafts.</p>}
    </>
  );
}

interface VersionListProps {
  readonly versions: readonly Saved[] | undefined;
  readonly onRestore: (version: Saved) => void;
  readonly onDelete?: (version: Saved) => void;
}

function VersionList({ versions, onRestore, onDelete }: VersionListProps): VNode {
  return (
    <ul class="saved-list" aria-label="Versions" aria-busy={!versions}>
      {versions?.map((version) => (
        <li key={version.savedAt}>
          <span>
            {timeOf(version)} {version.isKept && <span class="tag">Kept</span>}{' '}
            <small>{version.title}</small>
          </span>
          <Button onClick={() => onRestore(version)}>Restore</Button>
          {onDelete && (
            <IconButton
              icon={Trash2}
              label="Delete this version"
              onClick={() => onDelete(version)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}

/** What is left of a draft that cannot be read. */
export function DamagedDialog({ saved }: { saved: Saved }): VNode {
  const [versions] = useListed(async () =>
    (await store.versions(saved.id)).filter((version) => !isDamaged(version)),
  );
  const restore = async (version: Saved): Promise<void> => {
    if (await attempt('That version', async () => startDraft(await readSaved(version))))
      closeDialog();
  };
  return (
    <Dialog title="This draft is damaged">
      <p>
        What the browser holds of "{saved.title}" cannot be read.{' '}
        {versions?.length === 0
          ? 'It has no sound version.'
          : 'These versions are sound. One that you restore becomes a new draft.'}
      </p>
      <VersionList versions={versions} onRestore={restore} />
      <div class="row">
        <Button icon={Download} onClick={() => download('damaged-draft.txt', saved.content)}>
          Download what is stored
        </Button>
      </div>
    </Dialog>
  );
}

function Versions({ draft }: { draft: Draft }): VNode {
  const { autosave } = draft;
  const [versions, refresh] = useListed(async () => {
    await autosave.flush();
    return store.versions(autosave.id.peek() ?? '');
  });
  const restore = (version: Saved): Promise<unknown> =>
    attempt('That version', async () => {
      const { files, active } = await readSaved(version);
      if (!(await autosave.keepVersion(false)) && !confirm('Restore it all the same?')) return;
      draft.change(files, { active });
      closeDialog();
      notify(`Restored the version of ${timeOf(version)}. Undo brings back what you had.`);
    });
  const remove = (version: Saved): void => {
    if (confirm(`Delete the version of ${timeOf(version)}?`))
      store.removeVersion(version).then(refresh);
  };
  return (
    <section>
      <header class="panel-head">
        <h3>Versions of this draft</h3>
        <Button onClick={() => autosave.keepVersion(true).then(refresh)}>Keep this version</Button>
      </header>
      <p class="hint">
        One is made every two minutes while you work, and the last forty stay. One that you keep
        stays until you delete it.
      </p>
      <VersionList versions={versions} onRestore={restore} onDelete={remove} />
    </section>
  );
}

export function DraftsDialog({ draft }: { draft: Draft }): VNode {
  const pick = async (saved: Saved): Promise<void> => {
    if (isDamaged(saved)) openDialog(<DamagedDialog saved={saved} />);
    else if (saved.id === draft.autosave.id.value || (await openSaved(saved))) closeDialog();
  };
  return (
    <Dialog title="Drafts">
      <div class="columns">
        <section>
          <DraftList draft={draft} onPick={pick} />
        </section>
        <Versions draft={draft} />
      </div>
    </Dialog>
  );
}
