import { render } from 'preact';
import { startArt } from './art/held-art.ts';
import { runShortcut } from './commands/command.ts';
import type { Draft } from './draft/draft.ts';
import { App } from './shell/app.tsx';
import { NewDialog } from './shell/new-dialog.tsx';
import { smallMission, starterFile } from './shell/starters.ts';
import { store } from './storage/autosave.ts';
import { isDamaged } from './storage/draft-store.ts';
import { DamagedDialog } from './storage/drafts-dialog.tsx';
import {
  hasLink,
  open,
  openLink,
  openSaved,
  openShipped,
  savedAtAddress,
} from './storage/opening.ts';
import { takeInUnsaved } from './storage/unsaved.ts';
import { startReceiving } from './transfer/incoming.tsx';
import { dialog, openDialog } from './ui/dialog.tsx';
import { notify } from './ui/notices.tsx';

const query = new URLSearchParams(location.search);

/** Opens what the address names, or else the latest draft. */
async function openAddress(): Promise<Draft | undefined> {
  const shipped = query.get('open');
  if (hasLink()) return openLink();
  if (shipped) return openShipped(shipped);
  const saved = await savedAtAddress();
  if (saved && !isDamaged(saved)) return openSaved(saved);
  if (saved) openDialog(<DamagedDialog saved={saved} />);
  return undefined;
}

for (const title of await takeInUnsaved(store))
  notify(
    `The last changes to "${title}" wait for room in this browser. Delete old drafts, and reload.`,
    'warning',
  );

const found = await openAddress();
if (found) {
  found.show(query.get('file') ?? '');
  found.open.tab.value = query.get('tab') ?? '';
} else {
  const naming = { id: 'my-mission', title: 'My Mission' };
  const draft = await open(starterFile(smallMission, naming, 'zombicide-1e'));
  if (draft && !dialog.value) openDialog(<NewDialog draft={draft} />);
}

addEventListener('hashchange', openLink);
addEventListener('keydown', runShortcut);
startReceiving();
startArt();

document.querySelector('.loading')?.remove();
render(<App />, document.querySelector('#app') ?? document.body);
