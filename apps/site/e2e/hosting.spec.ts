import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import type { Server } from 'node:http';
import { expect, type Page, test } from '@playwright/test';
import { serve } from '../../../scripts/lib/static-server.mjs';
import { writeServiceWorker } from '../src/offline/integration.ts';
import { brokenLinks, DIST, hitsFor, openSearch, SITE } from './helpers.ts';

test.use({ serviceWorkers: 'allow' });

let server: Server | undefined;

function stopServer(): void {
  server?.close();
  server?.closeAllConnections();
}

test.afterEach(stopServer);

/** Serves a folder, opens it and waits until it is stored. */
async function visit(page: Page, folder: string, base = '/'): Promise<string> {
  const served = await serve(folder, { port: '0', base });
  server = served.server;
  await page.goto(served.address);
  await page.waitForFunction(() => navigator.serviceWorker.controller !== null);
  return served.address;
}

test('with a fan pack and under a sub-path, it installs and then works with no server', async ({
  page,
}, info) => {
  test.setTimeout(300_000);
  const folder = info.outputPath('site');
  execFileSync(
    process.execPath,
    ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', folder],
    {
      cwd: SITE,
      env: {
        ...process.env,
        SHAMBLE_BASE: 'club/shamble',
        SHAMBLE_PACKS: 'apps/site/e2e/fan-pack',
        ASTRO_TELEMETRY_DISABLED: '1',
      },
    },
  );
  expect.soft(brokenLinks(folder, '/club/shamble/')).toEqual([]);

  const address = await visit(page, folder, '/club/shamble/');
  const devTools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devTools.send('Page.getInstallabilityErrors');
  // Playwright's contexts are private windows, where no site can be installed.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  await page.goto(`${address}editor/?open=night-shift/laundrette.yaml`);
  await expect(page.locator('.view-lines')).toContainText('Laundrette');

  stopServer();
  await page.goto(`${address}missions/`);
  await page.getByRole('link', { name: 'The </title><b>Laundrette</b>' }).click();
  await expect(page).toHaveTitle('The </title><b>Laundrette</b> | Shamble');
  await expect(page.locator('.story em')).toHaveText('clean');
  await expect(page.locator('.story')).toContainText('<script>alert(1)</script>');
  await expect(page.locator('main').locator('b, i, u, marquee, .story img')).toHaveCount(0);
  await expect(page.locator('.board img')).not.toHaveJSProperty('naturalWidth', 0);

  await page.goto(`${address}tools/clock/`);
  await page.getByRole('button', { name: 'End the round' }).click();
  await expect(page.locator('.dial')).toContainText('1 pm');

  await page.goto(`${address}rules/zombicide-2e/combat`);
  await openSearch(page);
  await (await hitsFor(page, 'eiffel tower')).first().click();
  await expect(page).toHaveURL(`${address}rules/pariz/paris/#eiffel-tower`);
  await expect(page.getByRole('heading', { name: 'The Eiffel Tower' })).toBeInViewport();
});

test('a new version replaces the stored one', async ({ page }, info) => {
  const folder = info.outputPath('site');
  cpSync(DIST, folder, { recursive: true });
  await visit(page, folder);
  const storedFiles = () =>
    page.evaluate(async () => (await (await caches.open((await caches.keys())[0])).keys()).length);
  const before = await storedFiles();

  const home = `${folder}/index.html`;
  writeFileSync(home, readFileSync(home, 'utf8').replace('Pick your game', 'Second printing'));
  await writeServiceWorker(folder);
  await page.reload();
  await page.getByRole('button', { name: 'Reload' }).click();

  await expect(page.getByRole('heading', { name: 'Second printing' })).toBeVisible();
  expect(await storedFiles()).toBe(before);
});
