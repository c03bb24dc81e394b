/**
 * Calls back when the site has been deployed anew under an open page. The parts of the page that
 * load on demand may then be gone, so offer a reload.
 */
export function onNewVersion(listener: () => void): void {
  addEventListener('vite:preloadError', () => navigator.onLine && listener());
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  let isStored = serviceWorker.controller !== null;
  serviceWorker.addEventListener('controllerchange', () => {
    if (isStored) listener();
    isStored = true;
  });
  // By itself a browser looks for a new version only when a page is opened.
  addEventListener('visibilitychange', async () => {
    const registration = document.hidden ? undefined : await serviceWorker.getRegistration();
    await registration?.update().catch(() => undefined);
  });
}
