import { expect } from '@playwright/test';
import { listZip } from '@shamble/schema/zip';
import { button, exported, inspectorOf, startFrom, test, textOf } from './helpers.ts';

test('a deck is imported, gets a card through the form, and is printed', async ({ page }) => {
  await startFrom(page, 'Import a deck');
  await page.getByLabel('The list of cards').fill('6 Zombie\n2 Gravecrawler\n');
  await page.getByLabel('Game').selectOption('zombie-horde');
  await expect(page.getByRole('dialog')).toContainText('8 cards in main');
  await button(page, 'Open as a new deck').click();

  await button(page, 'Add a card').click();
  const form = inspectorOf(page);
  await form.getByLabel('Name').fill('Bell Ringer');
  await form.getByLabel('Count', { exact: true }).fill('2');
  await page.keyboard.press('Tab');
  await form.getByLabel('Add an effect').selectOption('Bring more zombies');
  await expect(button(page, 'Bell Ringer, 2 of it')).toContainText('create');
  expect(await textOf(page)).toContain('  - name: Bell Ringer\n    count: 2\n');

  await button(page, 'Back to the deck').click();
  await expect(form).toContainText('Main: 10 cards');
  await button(page, 'Draw').click();
  await expect(page.getByRole('list', { name: 'Cards drawn' }).getByRole('listitem')).toHaveCount(
    6,
  );
  await button(page, 'Close').click();

  const { name, bytes } = await exported(page, 'Card sheets');
  expect([name.slice(-4), bytes.toString('latin1', 0, 5)]).toEqual(['.pdf', '%PDF-']);
  expect((await exported(page, 'Plain list')).bytes.toString()).toContain('2 Bell Ringer');
  const { files } = listZip((await exported(page, 'Tabletop Simulator')).bytes);
  const saved = Buffer.from(files.at(-1).bytes).toString();
  const [pile] = JSON.parse(saved).ObjectStates;
  expect(pile.DeckIDs).toHaveLength(10);
  expect(files.map(({ path }) => path)).toContain(Object.values(pile.CustomDeck)[0].FaceURL);
});

test('a dropped list joins the open deck', async ({ page }) => {
  await startFrom(page, 'Horde deck');
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(['3 Gravecrawler (DKA) 64\n'], 'more.txt'));
    return transfer;
  });
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await button(page, 'Add to the open deck').click();
  await expect(page.getByText('63 cards, 3 different')).toBeVisible();
});

test("a Horde card's power may be a star", async ({ page }) => {
  await startFrom(page, 'Horde deck');
  await button(page, 'Add a card').click();
  await inspectorOf(page).getByLabel('Power').fill('*');
  expect(await textOf(page)).toMatch(/power: ["']\*["']/);
});
