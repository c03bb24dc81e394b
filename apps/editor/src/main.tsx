import { render } from 'preact';
import { startChecking } from './document/analysis.ts';
import { startFullChecks } from './document/full-checks.ts';
import { App } from './shell/app.tsx';
import { NewDialog } from './shell/new-dialog.tsx';
import { startShortcuts } from './shell/shortcuts.ts';
import { loneFile, smallMission } from './shell/starters.ts';
import { openAddress, openLink } from './storage/address.ts';
import { openDraft, startAutosave } from './storage/autosave.ts';
import { startColors } from './text/colors.ts';
import { startLanguage } from './text/language.ts';
import { startSchemaHelp } from './text/schema-help.ts';
import { startReceiving } from './transfer/incoming.tsx';
import { openDialog } from './ui/dialog.tsx';

if (!openAddress()) {
  openDraft(loneFile(smallMission, { id: 'my-mission', title: 'My Mission' }, 'zombicide-1e'));
  openDialog(<NewDialog />);
}
addEventListener('hashchange', openLink);

startChecking();
startFullChecks();
startAutosave();
startColors();
startSchemaHelp();
startLanguage();
startReceiving();
startShortcuts();

document.querySelector('.loading')?.remove();
render(<App />, document.querySelector('#app') ?? document.body);
