// What the page's address asks to open.
import { shippedFiles } from '../document/library.ts';
import { notify } from '../ui/notices.tsx';
import { openDraft, store } from './autosave.ts';
import type { Saved } from './draft-store.ts';
import { type Bundle, pack, Unopenable, unpack } from './packing.ts';

const SHARE = '#share=';

export function shareLink(bundle: Bundle): string {
  return location.origin + location.pathname + SHARE + pack(bundle);
}

/** Runs something that opens a draft. If it cannot, the author is told why. */
export function attempt(what: string, open: () => boolean): boolean {
  try {
    return open();
  } catch (error) {
    if (!(error instanceof Unopenable)) throw error;
    notify(`${what} cannot be opened. ${error.message}`, 'warning');
    return false;
  }
}

/** Opens `<pack>/<path>` with the rest of its pack. It becomes a draft at the first change. */
export function openShipped(address: string): boolean {
  return attempt(`"${address}"`, () => {
    const [pack = '', ...steps] = address.split('/');
    const bundle = { files: shippedFiles(pack), active: steps.join('/') || 'pack.yaml' };
    if (!bundle.files.has(bundle.active)) throw new Unopenable('This site has no such file.');
    if (!openDraft(bundle)) return false;
    history.replaceState(null, '', `?open=${address}`);
    return true;
  });
}

export function openSaved(saved: Saved | undefined): boolean {
  return attempt('That draft', () => {
    if (!saved) throw new Unopenable('It is not in this browser. To pass a draft on, use Share.');
    return openDraft(unpack(saved.content), saved);
  });
}

/** Opens the address's link, if it has one. It becomes a new draft at the first change. */
export function openLink(): boolean {
  const { hash } = location;
  if (!hash.startsWith(SHARE)) return false;
  return attempt('That link', () => {
    if (!openDraft(unpack(hash.slice(SHARE.length)))) return false;
    history.replaceState(null, '', location.pathname + hash);
    return true;
  });
}

/** Opens what the address names, or else the latest draft. Says whether there was anything. */
export function openAddress(): boolean {
  const query = new URLSearchParams(location.search);
  const [shipped, draft] = [query.get('open'), query.get('draft')];
  if (location.hash.startsWith(SHARE)) return openLink();
  if (shipped) return openShipped(shipped);
  if (draft) return openSaved(store?.get(draft));
  const latest = store?.drafts()[0];
  return latest !== undefined && openSaved(latest);
}
