import { expect, type Page, test } from '@playwright/test';
import {
  downloaded,
  expectNoProblems,
  problemsOf,
  selectInText,
} from '../../editor/e2e/helpers.ts';
import { hitsFor, openSearch, PHONE } from './helpers.ts';

const RAIDERS = 'missions/pariz/m03-the-raiders-of-the-lost-well-book/';

const listed = (page: Page, pack = '') =>
  page.locator(`[data-fits]:visible a[href*="/missions/${pack}"]`);

test('from a search to a mission, its file, a mistake and the mend', { tag: '@firefox' }, async ({
  page,
}) => {
  await page.goto('');
  await openSearch(page);
  await (await hitsFor(page, 'barricade'))
    .filter({ hasText: 'Toxic City Mall · Rule' })
    .first()
    .click();
  await expect(page).toHaveURL(/rules\/toxic-city-mall\/.*#.*barricade/);

  await openSearch(page);
  await (await hitsFor(page, 'death row')).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('M02 Death Row');
  await page.getByRole('link', { name: 'Open in editor' }).click();

  await selectInText(page, 'spawns:');
  await page.keyboard.insertText('spanws:');
  await expect(problemsOf(page)).toContainText('Did you mean "spawns"');
  await selectInText(page, 'spanws:');
  await page.keyboard.insertText('spawns:');
  await expectNoProblems(page);
});

test("the catalogue's filters live in the address", { tag: '@firefox' }, async ({ page }) => {
  await page.goto('missions/?game=toxic-city-mall&survivors=nonsense');
  await expect(listed(page)).toHaveCount(10);
  await expect(page.locator('form output')).toHaveText('10 missions');

  await page.getByLabel('Difficulty').selectOption('easy');
  await expect(page).toHaveURL(/\?game=toxic-city-mall&difficulty=easy$/);
  await page.reload();
  await expect(listed(page).filter({ hasText: 'M01' })).toHaveCount(1);
  await expect(listed(page).filter({ hasText: 'M02' })).toHaveCount(0);

  await page.getByRole('button', { name: 'Clear filters' }).click();
  await expect(page).toHaveURL(/missions\/$/);
  await expect(listed(page, 'pariz/')).toHaveCount(10);
});

test('the catalogue remembers my boxes, and finds by words', { tag: '@firefox' }, async ({
  page,
}) => {
  await page.goto('missions/');
  await page.locator('[name=box][value=zombicide-2e]').check();
  await page.locator('[name=box][value=pariz]').check();
  await page.goto('missions/');
  await expect(listed(page, 'pariz/')).toHaveCount(10);
  await expect(listed(page, 'toxic-city-mall/')).toHaveCount(0);
  await page.getByLabel('Words', { exact: true }).fill('EGALITE liberté');
  await expect(listed(page)).toHaveText([/^M01/]);
});

const pagesIn = (pdf: Buffer) => pdf.toString('latin1').match(/\/Type \/Page\b/g)?.length;

test("a mission prints its PDF's pages, from a phone too", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto('missions/toxic-city-mall/m08-out-of-rags/');
  const asked = page.evaluate(
    () => new Promise((resolve) => Object.assign(window, { print: () => resolve(true) })),
  );
  await page.getByRole('button', { name: 'Print' }).click();
  await asked;
  for (const format of ['A4', 'Letter']) expect(pagesIn(await page.pdf({ format }))).toBe(2);

  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('header.header')).toBeHidden();
  const texts = page.locator('.printed-pages text');
  await expect(texts.filter({ hasText: /^17P$/ })).not.toHaveCount(0);
  const points = await texts.evaluateAll((all: SVGTextElement[]) =>
    all.map(
      (text) => Number(text.getAttribute('font-size')) * (text.getScreenCTM()?.a ?? 0) * 0.75,
    ),
  );
  expect(Math.min(...points)).toBeGreaterThan(6.99);
});

test("a mission's page makes its PDF", async ({ page }) => {
  await page.goto('missions/toxic-city-mall/m08-out-of-rags/');
  const { name, bytes } = await downloaded(page, () =>
    page.getByRole('button', { name: 'PDF (Letter)' }).click(),
  );
  expect([name, pagesIn(bytes)]).toEqual(['m08-out-of-rags.pdf', 2]);
  expect(bytes.toString('latin1')).toContain('/MediaBox [0 0 612 792]');
});

test('a mission shows its verdict, and its board zooms on a phone', { tag: '@firefox' }, async ({
  page,
}) => {
  await page.setViewportSize(PHONE);
  await page.goto('missions/toxic-city-mall/m02-death-row/');
  await expect(page.getByText('The mission can be finished')).toBeVisible();
  await page.getByLabel('Zoom in').check();
  const board = await page.getByRole('img', { name: /1B, 5B turned 180°/ }).boundingBox();
  expect(board?.width).toBeGreaterThan(2 * PHONE.width);
  const html = page.locator('html');
  expect(await html.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth)).toBe(0);
});

test('what the book prints comes before our practice layout', async ({ page }) => {
  await page.goto(RAIDERS);
  const headings = await page.locator('.sheet h2').allTextContents();
  expect(headings).toEqual(['Objectives', 'Special rules', 'Our rulings', 'Our practice layout']);
  const practice = page.getByRole('region', { name: 'Our practice layout' });
  await expect(practice).toContainText('Stand-in');
  await expect(practice.getByRole('img')).toBeVisible();
  await expect(practice).not.toContainText('Like Indy');
});

test('story outcomes are folded, and out of search', async ({ page }) => {
  await page.goto(RAIDERS);
  const outcome = page.getByText('made by expensive shoes').first();
  await expect(outcome).toBeHidden();
  await page.getByText('Spoiler: The door shuts').click();
  await expect(outcome).toBeVisible();

  await openSearch(page);
  await expect((await hitsFor(page, 'ankhs')).first()).toContainText('M03');
  for (const secret of ['footprints', 'plinth']) {
    await expect((await hitsFor(page, secret)).filter({ hasText: secret })).toHaveCount(0);
  }
});

test("the campaign's branches stand side by side", async ({ page }) => {
  await page.goto('campaigns/pariz/catacombs-of-the-undead/');
  await expect(page.locator('.chart ul').nth(3).getByRole('link')).toHaveText([/^M04/, /^M05/]);
});

test("a card's cover says where it lies, and notes stand apart", async ({ page }) => {
  await page.goto('missions/pariz/m01-liberte-egalite-fraternite/');
  await page.getByText(/^Spoiler: Objective card, .*B2/).click();
  await expect(page.locator('details[open]')).toContainText('HOUSE KEYS');
  await expect(page.locator('h3:has-text("Notes") ~ details').first()).toContainText('Three sons');
});

test('an example steps forwards and back', { tag: '@firefox' }, async ({ page }) => {
  await page.goto('rules/zombicide-2e/combat/');
  const example = page.locator('step-through').first();
  const picture = () => example.locator('.step:visible svg').innerHTML();
  const start = await picture();
  await example.getByRole('button', { name: 'Next' }).click();
  await expect(example.getByRole('status')).toHaveText(/^2 of/);
  expect(await picture()).not.toBe(start);
  await example.getByRole('button', { name: 'Back' }).click();
  expect(await picture()).toBe(start);
});

test.describe('without script', () => {
  test.use({ javaScriptEnabled: false });

  test('the catalogue still filters, by the boxes owned too', async ({ page }) => {
    await page.goto('missions/');
    await page.getByLabel('Toxic City Mall').check();
    await expect(listed(page)).toHaveCount(0);
    await page.locator('[name=box][value=zombicide-1e]').check();
    await expect(listed(page).filter({ hasText: 'M02 Death Row' })).toHaveCount(1);
    await expect(listed(page, 'pariz/')).toHaveCount(0);
    await page.getByLabel('Length').selectOption('60');
    await expect(listed(page).filter({ hasText: 'M02 Death Row' })).toHaveCount(0);
  });

  test('an example shows all its steps', async ({ page }) => {
    await page.goto('rules/zombicide-2e/combat/');
    const example = page.locator('step-through').first();
    await expect(example.locator('.step').last()).toBeVisible();
    await expect(example.locator('button').first()).toBeHidden();
  });
});
