import { expect } from '@playwright/test';
import { button, expectNoProblems, linesOf, place, startFrom, test } from './helpers.ts';

async function choose(page, name) {
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();
}

async function addFile(page, starter, edition) {
  await button(page, 'Add a file to the pack').click();
  await page.getByRole('combobox', { name: 'Edition' }).selectOption(edition);
  await choose(page, starter);
}

test('a pack grows to both editions, with a campaign of its own missions', async ({ page }) => {
  await startFrom(page, 'Pack');
  await addFile(page, 'Small mission', 'zombicide-2e');
  await expect(page.getByRole('log', { name: 'Notices' })).toContainText('both editions');
  await addFile(page, 'Small mission', 'zombicide-2e');
  await addFile(page, 'Campaign', 'zombicide-2e');
  await expect(linesOf(page)).toContainText('mission: my-mission-2');
  await expect(linesOf(page)).not.toContainText('first-night');
  await expectNoProblems(page);
});

test('an escort and a countdown need no typing', async ({ page }) => {
  await startFrom(page, 'Small mission');
  await place(page, 'Companion', 'B1');
  await page.getByRole('tab', { name: 'Goals and rules' }).click();
  await button(page, 'Remove this goal').click();
  await button(page, 'Add a goal').click();
  await choose(page, 'Escort someone out');
  await button(page, 'Add a rule').click();
  await choose(page, 'A countdown');
  await expect(page.getByRole('region', { name: 'Goals' })).toContainText('Stranger');
  await expect(page.getByRole('region', { name: 'Special rules' })).toContainText('Too late');
  await expectNoProblems(page);
});

test('a tile shows the letter and the name of each cell', async ({ page }) => {
  await startFrom(page, 'Tiles');
  const cells = page.locator('.face-preview text:has(.letter)');
  await expect(cells).toHaveCount(16);
  await expect(cells.nth(6)).toHaveText('b C2');
  await page.getByRole('textbox', { name: 'Row 2' }).fill('aaav');
  await page.keyboard.press('Tab');
  await expect(cells.nth(6)).toHaveText('a C2');
});

test('the palette marks stand-in tiles, and the backs of those on the board', async ({ page }) => {
  await page.goto('editor/?open=pariz/missions/m02-lorant-the-greatest.yaml');
  await button(page, 'Tiles').click();
  await expect(button(page, 'Tile 29V, stand-in, in use')).toBeVisible();
  await expect(button(page, 'Tile 5V, back of 5R')).toBeVisible();
});
