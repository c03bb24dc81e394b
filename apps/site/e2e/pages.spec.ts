import { gzipSync } from 'node:zlib';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page, test } from '@playwright/test';
import { brokenLinks, DIST, hitsFor, openSearch, PHONE, pageAddresses } from './helpers.ts';

/** One page of each layout. */
const SAMPLES = [
  '',
  '404.html',
  'rules/prison-outbreak/prison/',
  'rules/prison-outbreak/cards/',
  'tools/',
  'missions/',
  'missions/pariz/m03-the-raiders-of-the-lost-well-book/',
  'campaigns/pariz/catacombs-of-the-undead/',
  'packs/pariz/survivors/',
  'checks/both-faces/',
  'reference/pack/',
];

async function seriousViolations(page: Page): Promise<string[]> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  return violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

test('no link, anchor or resource is broken', () => {
  expect(brokenLinks(DIST)).toEqual([]);
});

test('every page fits a phone, runs clean and stays on its origin', async ({
  context,
  baseURL,
}) => {
  test.setTimeout(300_000);
  const faults: string[] = [];
  const addresses = pageAddresses().values();
  const visitTheRest = async () => {
    const page = await context.newPage();
    page.on('pageerror', (error) => faults.push(`${page.url()} threw ${error.message}`));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL ?? '').origin) {
        faults.push(`${page.url()} asked for ${request.url()}`);
      }
    });
    await page.setViewportSize(PHONE);
    for (const address of addresses) {
      await page.goto(address);
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > PHONE.width) faults.push(`${address} is ${width} px wide`);
    }
  };
  // The tabs draw from one iterator, so that one works while another waits for the server.
  await Promise.all([visitTheRest(), visitTheRest(), visitTheRest()]);
  expect(faults).toEqual([]);
});

for (const [colorScheme, viewport] of [
  ['light', PHONE],
  ['dark', { width: 1280, height: 800 }],
] as const) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    for (const address of SAMPLES) {
      await page.goto(address);
      expect.soft(await seriousViolations(page), address).toEqual([]);
    }
    await openSearch(page);
    await hitsFor(page, 'noise');
    expect(await seriousViolations(page)).toEqual([]);
  });
}

test('a rules page loads at most 50 kB of gzipped script', async ({ page }) => {
  const scripts: Promise<Buffer>[] = [];
  page.on('response', (response) => {
    if (response.request().resourceType() === 'script') scripts.push(response.body());
  });
  await page.goto('rules/toxic-city-mall/barricades/', { waitUntil: 'networkidle' });
  const inline = await page.locator('script:not([src])').allTextContents();
  const sizes = [...(await Promise.all(scripts)), inline.join('')].map((s) => gzipSync(s).length);
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`${total} bytes of gzipped script`);
  expect(total).toBeLessThanOrEqual(50_000);
});

test('every card of an invented deck is labelled a stand-in', async ({ page }) => {
  await page.goto('rules/zombi/cards/');
  const cards = page.locator('[data-kind=Card]');
  await expect(cards.first()).toContainText('Stand-in');
  await expect(cards.filter({ hasNotText: 'Stand-in' })).toHaveCount(0);
});
