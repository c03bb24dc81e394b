import { expect } from '@playwright/test';
import { button, clickCell, linesOf, selectInText, startFrom, test } from './helpers.ts';
import { actAt, logOf, moveOf, openTab, startAlone } from './playing.ts';

test('a game is played by keys, taken back, and outlasts a reload, an edit and a file', async ({
  page,
}) => {
  await startFrom(page, 'Small mission');
  await openTab(page, 'Play');
  await startAlone(page, []);
  await expect(page.locator('[data-target]')).toHaveAttribute('data-target', 'B1');
  await clickCell(page, 'H4');
  await expect(page.getByRole('alert').getByRole('link')).toHaveAttribute(
    'href',
    /rules\/zombicide-1e\/.*#move$/,
  );
  await page.getByRole('application').press('ArrowRight');
  await page.getByRole('application').press('Enter');
  await clickCell(page, 'D1');
  await expect(moveOf(page)).toContainText('Amy, at D1');
  await button(page, 'Take back').click();
  await expect(moveOf(page)).toContainText('Amy, at B1');

  await page.reload();
  await openTab(page, 'Play');
  await button(page, 'Step forward').click();
  await expect(moveOf(page)).toContainText('Amy, at D1');

  await selectInText(page, 'exit: H4');
  await page.keyboard.insertText('exit: D1');
  await expect(page.getByText('The text has changed.')).toBeVisible();
  await button(page, 'Replay its moves on the new text').click();
  await expect(page.getByText('The text has changed.')).toBeHidden();
  await expect(moveOf(page)).toContainText('Amy, at D1');

  const saving = page.waitForEvent('download');
  await button(page, 'Save the game').click();
  await button(page, 'To the end').click();
  await expect(moveOf(page)).toContainText(/The game is (won|lost)/, { timeout: 30_000 });
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open a saved game').click();
  await (await choosing).setFiles(await (await saving).path());
  await expect(moveOf(page)).toContainText('Amy, at D1');
});

test('from a chosen state, dice show and a special rule leads to its text', async ({ page }) => {
  await startFrom(page, 'Small mission');
  await openTab(page, 'Play');
  await startAlone(page, [], async (form) => {
    await form.getByLabel('Where').selectOption('F1');
    await form.getByLabel('Experience').fill('1');
  });
  await actAt(page, 'G1', /^Take the objective/);
  await expect(page.getByRole('list', { name: 'Survivors' })).toContainText(/6 XP.*Fire Axe/i);
  await actAt(page, 'G1', /^Strike 2 Walkers/);
  await expect(page.getByRole('img', { name: /^Rolled [1-6]/ })).toBeVisible();
  await button(logOf(page), 'Show in the text').click();
  await expect(linesOf(page)).toContainText('title: Not alone');
  await expect(page.locator('.chosen-in-view').first()).toBeVisible();
});

test('a Zombi deck is played with each hand hidden from the other seats', async ({ page }) => {
  const hand = page.getByRole('region', { name: 'Your hand' });
  await page.goto('editor/?open=zombi/decks/humans.yaml');
  await openTab(page, 'Play');
  await button(page, 'New game').click();
  await page.getByLabel('Seed', { exact: true }).fill('1');
  for (const box of await page.getByRole('dialog').getByRole('checkbox').all()) await box.uncheck();
  await button(page, 'Start').click();
  await expect(moveOf(page)).toContainText('Pass the screen to');
  await expect(hand).toBeHidden();
  await button(page, 'Show my cards').click();
  await expect(hand).toBeVisible();
  await button(page, 'Turn').click();
  await expect(moveOf(page)).toContainText('Pass the screen to');
  await expect(hand).toBeHidden();
});

test('a simulation can be cancelled, is downloaded, and goes stale with the text', async ({
  page,
}) => {
  await startFrom(page, 'Small mission');
  await openTab(page, 'How hard is it?');
  await page.getByLabel('Games').fill('100000');
  await page.getByLabel('Bot').selectOption('random');
  await button(page, 'Simulate').click();
  await expect(page.getByText(/won so far/)).toBeVisible({ timeout: 20_000 });
  await selectInText(page, 'walker');
  await page.keyboard.insertText('runner');
  await expect(linesOf(page)).toContainText('runner');
  await button(page, 'Cancel').click();
  await expect(page.getByText(/^Cancelled after [1-9]\d* of 100000 games/)).toBeVisible();
  await expect(page.getByText('The text has changed since')).toBeVisible();
  await expect(page.locator('.shamble-report .deaths [data-zone]').first()).toBeAttached();
  const saving = page.waitForEvent('download');
  await button(page, 'Download the report').click();
  expect((await saving).suggestedFilename()).toBe('my-mission-report.html');
  await button(page, 'Undo').click();
  await expect(page.getByText('The text has changed since')).toBeHidden();
});

test('an example says whether it passes', async ({ page }) => {
  await page.goto('editor/?open=zombicide-1e/examples/cards-of-the-dead.yaml');
  await openTab(page, 'Test');
  await expect(page.getByText('The example passes')).toBeVisible();
  await selectInText(page, 'status: dead');
  await page.keyboard.insertText('status: standing');
  await expect(page.getByText('The example fails')).toBeVisible();
});
