import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { serve } from '../../../scripts/lib/static-server.mjs';
import { writeServiceWorker } from '../src/offline/integration.ts';

test.use({ serviceWorkers: 'allow' });

let served: Awaited<ReturnType<typeof serve>>;
let host: string;

function stopServer() {
  served.server.close();
  served.server.closeAllConnections();
}

/** A site of two pages: one that is stored up front, and one that waits until it is used. */
async function deploy(folder, version, padding = 0) {
  mkdirSync(`${folder}/editor`, { recursive: true });
  const page = `<h1>${version}</h1><!--${'x'.repeat(padding)}-->`;
  for (const path of ['index.html', 'editor/index.html']) writeFileSync(`${folder}/${path}`, page);
  await writeServiceWorker(folder);
}

/** Looks for a new worker, and says what became of it. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.register('/sw.js');
    if (registration.active) await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!['activated', 'redundant'].includes(worker.state))
      await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return worker.state;
  });

async function shown(page, path) {
  await page.goto(served.address + path);
  return page.locator('h1').innerText();
}

test.beforeEach(async ({ page }, info) => {
  host = info.outputPath('host');
  await deploy(host, 'one');
  served = await serve(host, { port: '0' });
  await page.goto(served.address);
  await update(page);
});
test.afterEach(stopServer);

test('a worker that arrives before its pages stores none of the old ones', async ({
  page,
}, info) => {
  const next = info.outputPath('next');
  await deploy(next, 'two');
  copyFileSync(`${next}/sw.js`, `${host}/sw.js`);
  expect(await update(page)).toBe('redundant');
  await deploy(host, 'two');
  expect(await update(page)).toBe('activated');
  stopServer();
  expect(await shown(page, '')).toBe('two');
});

test('the editor opens as it was last deployed, and offline as it was stored', async ({ page }) => {
  expect(await shown(page, 'editor/')).toBe('one');
  writeFileSync(`${host}/editor/index.html`, '<h1>two</h1>');
  expect(await shown(page, 'editor')).toBe('two');
  stopServer();
  expect(await shown(page, 'editor/')).toBe('one');
});

test('with no room to store them, pages come from the network', async ({ page, context }) => {
  const devTools = await context.newCDPSession(page);
  const { origin } = new URL(served.address);
  await devTools.send('Storage.overrideQuotaForOrigin', { origin, quotaSize: 200_000 });
  await deploy(host, 'two', 1_000_000);
  expect(await update(page)).toBe('activated');
  expect([await shown(page, 'editor/'), await shown(page, '')]).toEqual(['two', 'two']);
  expect(await page.evaluate(() => caches.match('/', { ignoreSearch: true }))).toBeUndefined();
});
