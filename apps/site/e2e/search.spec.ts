import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { playersQuestions, recordsIn } from '../src/search/integration.ts';
import { DIST, hitsFor, openSearch, PHONE } from './helpers.ts';
import { searchQueries } from './search-queries.ts';

test.use({ viewport: PHONE });

test.beforeEach(async ({ page }) => {
  await page.goto('');
  await openSearch(page);
});

const heldOut = readFileSync(new URL('search-held-out.txt', import.meta.url), 'utf8')
  .split('\n')
  .filter((line) => line.includes('|'))
  .map((line) => line.split(/ *\| */));

for (const [name, queries] of [
  ['known', Object.values(searchQueries).flat()],
  ['held-out', heldOut],
] as const) {
  test(`nine in ten ${name} queries find their rule in the first three, in all games`, async ({
    page,
  }) => {
    test.slow();
    const missed = [];
    for (const [query = '', rules = ''] of queries) {
      const hits = await hitsFor(page, query);
      const found = await hits.evaluateAll((links: HTMLAnchorElement[]) =>
        links.slice(0, 3).map((link) => link.hash.slice(1)),
      );
      if (!rules.split(/, */).some((rule) => found.includes(rule))) missed.push(query);
    }
    console.log(`${queries.length - missed.length} of ${queries.length} ${name} queries found`);
    expect(missed.length / queries.length, missed.join('\n')).toBeLessThanOrEqual(0.1);
  });
}

test('the first hit answers, through slips of the thumb', { tag: '@firefox' }, async ({ page }) => {
  for (const [query, answer] of [
    ['molatov', 'Throw it'],
    ['baricade', 'A complete barricade'],
    ['how does the guilotine work', 'The Guillotine is'],
    ['how many actions do i get', 'three Actions'],
    ['can zombies open doors', 'Zombies cannot open doors.'],
    ['line of site', 'Line of sight'],
  ] as const) {
    await expect((await hitsFor(page, query)).first()).toContainText(answer);
  }
});

test('every question is of a rule, and points to one of its sentences', () => {
  const records = recordsIn(DIST);
  const faults = [...playersQuestions()].flatMap(([rule, questions]) => {
    const own = records.filter(({ family, url }) => `${family}#${url.split('#')[1]}` === rule);
    const text = own.flatMap(({ sentences }) => sentences).join('\n');
    const lost = questions.flatMap(({ hints }) => hints).filter((hint) => !text.includes(hint));
    return own.length === 0 ? rule : [...new Set(lost)].map((hint) => `${rule} [${hint}]`);
  });
  expect(faults).toEqual([]);
});

test("two editions are one hit; the chosen game is kept, and a page's own is the default", async ({
  page,
}) => {
  await hitsFor(page, 'friendly fire');
  const first = page.locator('site-search li').first();
  await expect(first.getByRole('link')).toHaveCount(2);
  await first.locator('[href*="zombicide-2e"]').click();
  await expect(page).toHaveURL(/zombicide-2e/);
  await openSearch(page);
  const game = page.getByLabel('Game', { exact: true });
  await expect(game).toHaveValue('zombicide-2e');

  await game.selectOption('pariz');
  await (await hitsFor(page, 'runners')).first().click();
  await expect(page).toHaveURL(/#runners$/);
  await openSearch(page);
  await expect(game).toHaveValue('pariz');
  await expect((await hitsFor(page, 'secret lich')).first()).toContainText('Zombie Horde');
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
