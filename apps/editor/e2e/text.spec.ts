import { expect } from '@playwright/test';
import {
  button,
  choose,
  expectNoProblems,
  linesOf,
  M02,
  problemsOf,
  selectInText,
  startFrom,
  test,
  textOf,
  thing,
} from './helpers.ts';

test('a misspelt key is explained, the board stays, and the fix clears it', async ({ page }) => {
  await page.goto(M02);
  await selectInText(page, 'spawns:');
  await page.keyboard.insertText('spanws:');
  await expect(problemsOf(page)).toContainText(/Did you mean "spawns"/i);
  await expect(page.locator('.squiggly-error')).toBeVisible();
  await expect(thing(page, 'board.start').first()).toBeVisible();
  await page.keyboard.press('Control+.');
  await expect(page.locator('.action-widget').first()).toContainText('spawns');
  await page.keyboard.press('Enter');
  await expectNoProblems(page);
  await page.keyboard.press('Control+z');
  await expect(linesOf(page)).toContainText('spanws:');
});

test('keys and ids are completed, keys have help, and problems are marked on the board', async ({
  page,
}) => {
  await startFrom(page, 'Small mission');
  await selectInText(page, 'minutes: 45');
  await page.keyboard.type('descr');
  await expect(page.locator('.suggest-widget')).toContainText('description');
  await page.keyboard.press('Escape');
  await page.keyboard.insertText('iption: Short.');

  await selectInText(page, 'key: keys');
  await page.keyboard.insertText('key: supp');
  await expect(thing(page, 'board.doors.1').locator('[data-problem]')).toBeVisible();
  await page.keyboard.press('Control+Space');
  await expect(page.locator('.suggest-widget')).toContainText('supplies');
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('Key', { exact: true })).toHaveValue('supplies');

  await linesOf(page).getByText('exit', { exact: true }).hover();
  await expect(page.locator('.monaco-hover:not(.hidden)')).toContainText(
    'Where survivors can escape.',
  );
});

test('a card is found and renamed across its pack, and the pack is checked as a whole', async ({
  page,
}) => {
  const file = page.getByRole('combobox', { name: 'File', exact: true });
  await startFrom(page, 'Small mission');
  await button(page, 'Add this to a pack').click();
  await button(page, 'Make a new pack').click();
  await button(page, 'Add a file to the pack').click();
  await choose(page, 'Equipment deck');
  await file.selectOption('missions/my-mission.yaml');
  await selectInText(page, 'G1, xp: 5');
  await page.keyboard.insertText('G1, gives: nail-gun');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('F12');
  await expect(file).toHaveValue('decks/my-equipment.yaml');

  await page.keyboard.press('F2');
  await page.locator('.rename-input').fill('bolt-gun');
  await page.keyboard.press('Enter');
  await expect(linesOf(page)).toContainText('id: bolt-gun');
  await page.getByLabel('Id', { exact: true }).fill('rivet-gun');
  await page.keyboard.press('Enter');
  await file.selectOption('missions/my-mission.yaml');
  expect(await textOf(page)).toContain('gives: rivet-gun');

  await file.selectOption('decks/my-equipment.yaml');
  await button(page, 'Remove the card').click();
  await problemsOf(page)
    .getByRole('button', { name: /rivet-gun.*my-mission/ })
    .click();
  await expect(file).toHaveValue('missions/my-mission.yaml');
});

test('a pack that the site publishes opens, and a missing file is named', async ({ page }) => {
  const json = { 'fans/pack.yaml': 'format: 1\nkind: pack\nid: fans\ntitle: From the fans\n' };
  await page.route('**/packs.json', (route) => route.fulfill({ json }));
  await page.goto('editor/?open=fans/pack.yaml');
  await expect(page.getByLabel('Title')).toHaveValue('From the fans');
  await page.goto('editor/?open=fans/gone.yaml');
  await expect(page.getByText('"fans/gone.yaml" cannot be opened')).toBeAttached();
});
