import { expect, test } from '@playwright/test';
import { hitsFor, openSearch, PHONE } from './helpers.ts';
import { searchQueries } from './search-queries.ts';

test.use({ viewport: PHONE });

test.beforeEach(async ({ page }) => {
  await page.goto('');
  await openSearch(page);
});

test("nine in ten of the players' queries find their rule in the first three", async ({ page }) => {
  test.slow();
  const missed = [];
  for (const [game, queries] of Object.entries(searchQueries)) {
    await page.getByLabel('Game', { exact: true }).selectOption(game);
    for (const [query, rule] of queries) {
      const hits = await hitsFor(page, query);
      const found = await hits.evaluateAll((links: HTMLAnchorElement[]) =>
        links.slice(0, 3).map((link) => link.hash.slice(1)),
      );
      if (!found.includes(rule)) missed.push(`"${query}" gave ${found.join(', ')}, not ${rule}`);
    }
  }
  const asked = Object.values(searchQueries).flat().length;
  console.log([`${asked - missed.length} of ${asked} queries found`, ...missed].join('\n  '));
  expect(missed.length / asked).toBeLessThanOrEqual(0.1);
});

test("a hit names its game and lands on the rule's heading", async ({ page }) => {
  const hit = (await hitsFor(page, 'breaking a barricade')).first();
  await expect(hit).toContainText('Toxic City Mall · Rule');
  await hit.click();
  await expect(page).toHaveURL(/\/rules\/toxic-city-mall\/barricades\/#break-barricade$/);
  await expect(page.getByRole('heading', { name: 'Breaking a barricade' })).toBeInViewport();
});

test("an expansion's filter takes in its core rules and not the other edition", async ({
  page,
}) => {
  await page.getByLabel('Game', { exact: true }).selectOption('pariz');
  await hitsFor(page, 'friendly fire');
  const results = page.locator('site-search ol');
  await expect(results.locator('[href="/rules/zombicide-2e/combat/#friendly-fire"]')).toBeVisible();
  await expect(results.locator('[href*="zombicide-1e"]')).toHaveCount(0);
});

test('the kind filter keeps one kind', async ({ page }) => {
  await page.getByLabel('Kind', { exact: true }).selectOption('Skill');
  const labels = await (await hitsFor(page, 'move')).locator('small').allTextContents();
  expect(new Set(labels.map((label) => label.split(' · ')[1]))).toEqual(new Set(['Skill']));
});

test('it works from the keyboard', async ({ page }) => {
  await page.keyboard.press('Escape');
  await page.keyboard.press('/');
  const hits = await hitsFor(page, 'trapdoors');
  await page.keyboard.press('ArrowDown');
  await expect(hits.first()).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#trapdoors$/);
});
