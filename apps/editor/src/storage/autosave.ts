import { computed, effect, signal } from '@preact/signals';
import { readYaml } from '@shamble/schema';
import { counted, messageOf, valueAt } from '@shamble/schema/internal';
import { activePath, files, openFiles, replaceFiles } from '../document/files.ts';
import { notify } from '../ui/notices.tsx';
import { DraftStore, keyOfDraft, type Saved } from './draft-store.ts';
import { type Bundle, unpack } from './packing.ts';

const PAUSE_MS = 400;
/** Typing without a pause is saved this often. */
const LONGEST_WAIT_MS = 10_000;

/** Merely reading `localStorage` throws where a browser's settings forbid it. */
function browserStore(): DraftStore | undefined {
  try {
    return new DraftStore(localStorage);
  } catch {
    return undefined;
  }
}

export const store = browserStore();

/** The open draft as this tab last saved or loaded it. Something just looked at has none. */
export const stored = signal<Saved | undefined>(undefined);
const storedTexts = signal(files.peek());
export const isDirty = computed(() => files.value !== storedTexts.value);
/** Why the last save failed. */
export const failure = signal<string | undefined>(undefined);

export const currentBundle = (): Bundle => ({ files: files.peek(), active: activePath.peek() });

function titleOf({ files, active }: Bundle): string {
  const titleIn = (path: string): unknown =>
    valueAt(readYaml(files.get(path) ?? '').source?.data, ['title']);
  const titles = [...new Set([titleIn('pack.yaml'), titleIn(active)])].filter(
    (title) => typeof title === 'string',
  );
  return titles.join(': ') || active;
}

function newId(): string {
  return crypto
    .getRandomValues(new Uint32Array(2))
    .reduce((id, part) => id + part.toString(36), '');
}

/** The open draft's id, or a new one if saving under it would overwrite another tab's work. */
function idToSave(drafts: DraftStore): string {
  const own = stored.peek();
  if (!own) return newId();
  const theirs = drafts.get(own.id);
  if (!theirs || theirs.content === own.content) return own.id;
  notify(
    'Another tab changed this draft too. Both are kept: yours is now a separate draft.',
    'warning',
  );
  return newId();
}

function markStored(saved: Saved | undefined): void {
  stored.value = saved;
  storedTexts.value = files.peek();
  failure.value = undefined;
  if (saved) history.replaceState(null, '', `?draft=${saved.id}`);
}

function saveNow(): void {
  try {
    if (!store) throw new Error("This browser's settings do not let the editor store anything.");
    const bundle = currentBundle();
    const { saved, evicted } = store.save(idToSave(store), titleOf(bundle), bundle, Date.now());
    markStored(saved);
    if (evicted > 0)
      notify(
        `This browser's store is nearly full: ${counted(evicted, 'old version')} made room for your draft.`,
        'warning',
      );
  } catch (error) {
    failure.value = messageOf(error);
  }
}

/** Saves what is waiting, and says whether all is safe. */
export function flush(): boolean {
  if (isDirty.peek() || failure.peek()) saveNow();
  return failure.peek() === undefined;
}

/** Keeps the present state as a version, before a change that undo cannot take back. */
export function keepVersion(): boolean {
  saveNow();
  const saved = stored.peek();
  const isKept = failure.peek() === undefined && saved !== undefined && store?.keep(saved);
  return isKept || confirm('There is no room to keep the present version. Go on without it?');
}

/** Opens something in the open draft's place. `saved` is its entry in the store, if it has one. */
export function openDraft({ files: texts, active }: Bundle, saved?: Saved): boolean {
  if (!flush() && !confirm('The open draft could not be saved. Leave it, and lose its changes?'))
    return false;
  openFiles(texts, active);
  markStored(saved);
  return true;
}

export function startDraft(bundle: Bundle): void {
  if (openDraft(bundle)) saveNow();
}

/** A tab with nothing unsaved follows another that edits the same draft. */
function followOtherTab({ key }: StorageEvent): void {
  const own = stored.peek();
  const theirs = own && key === keyOfDraft(own.id) ? store?.get(own.id) : own;
  if (theirs === own || isDirty.peek()) return;
  if (theirs) {
    replaceFiles(unpack(theirs.content).files);
    markStored(theirs);
  } else notify('Another tab deleted this draft. Any change here saves it again.', 'warning');
}

export function startAutosave(): void {
  let deadline = 0;
  effect(() => {
    if (files.value === storedTexts.value) return undefined;
    if (deadline < Date.now()) deadline = Date.now() + LONGEST_WAIT_MS;
    const timer = setTimeout(flush, Math.min(PAUSE_MS, deadline - Date.now()));
    return () => clearTimeout(timer);
  });
  addEventListener('storage', followOtherTab);
  addEventListener('visibilitychange', flush);
  addEventListener('pagehide', flush);
  addEventListener('beforeunload', (event) => {
    // A form's box writes to the file when it is left.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    if (!flush()) event.preventDefault();
  });
}
