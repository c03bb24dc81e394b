import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { button, exported, fileMenu, M02, pickFile, runCommand, test } from './helpers.ts';

const picture = readFileSync(
  new URL('../../site/e2e/club/packs/night-shift/cover.png', import.meta.url),
);
const artPack = Buffer.from(zipSync({ 'G-Zombicide/01.tiles/Dalle A Recto.png': picture }));

test('the preview has the pages of the PDF', async ({ page }) => {
  await page.goto(M02);
  await expect(page.locator('.surface')).toBeVisible();
  await runCommand(page, 'Show the sheet');
  const pages = page.getByRole('region', { name: 'The sheet' }).getByRole('article');
  await expect(pages.first()).toContainText('Death Row');
  const { bytes } = await exported(page, /^Mission sheet/);
  await expect(pages).toHaveCount(bytes.toString('latin1').match(/\/Type \/Page\b/g).length);
});

test('art is loaded once, shown and exported, and stays out of the pack', async ({ page }) => {
  await page.goto(M02);
  await pickFile(page, button(page, 'Open'), 'season-1.zip', artPack);
  await expect(page.getByRole('dialog', { name: 'Artwork' })).toContainText('Season 1: 1 picture');
  await page.reload();
  await expect(page.locator('.scene image')).toHaveCount(1);
  expect((await exported(page, /^Board as SVG/)).bytes.toString()).toContain(
    picture.toString('base64'),
  );
  const names = Object.keys(unzipSync((await exported(page, /^The whole pack/)).bytes));
  expect(names.filter((name) => /dalle|\.png$/i.test(name))).toEqual([]);

  await button(page, 'Artwork').click();
  await button(page, 'Remove Season 1').click();
  await expect(page.locator('.scene image')).toHaveCount(0);
});

test('a pack exports as a booklet', async ({ page }) => {
  await page.goto('editor/?open=high-water/pack.yaml');
  await expect(fileMenu(page)).toHaveValue('pack.yaml');
  const { name, bytes } = await exported(page, /^Booklet/);
  expect(name).toBe('high-water.pdf');
  expect(bytes.toString('latin1')).toContain('(Cards to cut out)');
});
