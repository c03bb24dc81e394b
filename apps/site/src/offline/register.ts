import { onNewVersion } from '@shamble/browser';
import { href } from '../lib/href.ts';

/** Stores the site for use offline, and says when a newer version has replaced it. */
export function keepOffline(): void {
  onNewVersion(offerReload);
  navigator.serviceWorker?.register(href('sw.js')).catch((error: unknown) => {
    console.warn('Shamble could not be stored for use offline.', error);
  });
}

// Reloading unasked would lose the reader's place in the middle of a game.
function offerReload(): void {
  if (document.querySelector('.update-notice')) return;
  const button = document.createElement('button');
  button.textContent = 'Reload';
  button.addEventListener('click', () => location.reload());
  const notice = document.createElement('p');
  notice.className = 'update-notice';
  notice.role = 'status';
  notice.append('A new version is ready.', button);
  document.body.append(notice);
}
