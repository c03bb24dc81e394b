import { expect } from '@playwright/test';
import {
  button,
  clickCell,
  downloaded,
  linesOf,
  pickFile,
  selectInText,
  startFrom,
  storedIn,
  test,
} from './helpers.ts';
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
  await page.keyboard.press('Control+z');
  await expect(moveOf(page)).toContainText('Amy, at B1');

  await button(page, 'Rename this file').click();
  await page.keyboard.type('renamed');
  await page.keyboard.press('Enter');
  await page.reload();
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
  await page.getByRole('button', { name: /^Fire Axe/ }).hover();
  await expect(page.getByRole('tooltip')).toContainText(/door/i);
  await button(logOf(page), 'Show in the text').click();
  await expect(linesOf(page)).toContainText('title: Not alone');
  await expect(page.locator('.chosen-in-view').first()).toBeVisible();
});

test("a double click ends one turn, and the zombies' phase is stepped through on a large board", {
  tag: '@firefox',
}, async ({ page }) => {
  await startFrom(page, 'Small mission');
  await openTab(page, 'Play');
  await startAlone(page, [], (form) =>
    button(form, 'Add zombies')
      .click()
      .then(() => form.getByLabel('Where').last().selectOption('H4')),
  );
  await button(page, 'End the turn').dblclick();
  const phase = page.getByRole('region', { name: "The zombies' phase" });
  await button(phase, 'Hold it here').click();
  await expect(logOf(page)).not.toContainText('Round 2');
  while (!(await phase.textContent()).includes('moves from H4'))
    await button(phase, 'The next step').click();
  await button(phase, 'Skip to the end').click();
  await expect(page.getByRole('heading', { name: 'Round 2' })).toBeVisible();
  expect((await page.locator('.scene').boundingBox()).width).toBeGreaterThan(700);
});

test('a campaign is played through, and its save opens again', async ({ page }) => {
  const campaign = page.getByRole('tabpanel');
  await page.goto('editor/?open=pariz/campaign.yaml&tab=play');
  await page.getByLabel('Seed').fill('1');
  await button(page, 'Start the campaign').click();
  await button(page, 'Play the mission').click();
  await button(page, 'One move').click();
  const save = await downloaded(page, () => button(page, 'Save the campaign').click());
  await button(page, 'To the end').click();
  await button(page, 'Go on with the campaign').click({ timeout: 40_000 });
  await page.reload();
  await expect(campaign.getByRole('list', { name: 'Missions played' })).toContainText(/won|lost/);

  page.on('dialog', (dialog) => dialog.accept());
  const opener = button(page, 'Open a saved campaign');
  await pickFile(
    page,
    opener,
    save.name,
    save.bytes.subarray(0, save.bytes.lastIndexOf('\n', save.bytes.length - 200)),
  );
  await expect(page.getByRole('log', { name: 'Notices' })).toContainText('cannot be opened');
  await pickFile(page, opener, save.name, save.bytes);
  await expect(page.getByLabel('Moves played')).toHaveValue('1');
});

test('a Zombi deck is played with each hand hidden from the other seats', async ({ page }) => {
  const hand = page.getByRole('region', { name: 'Your hand' });
  await page.goto('editor/?open=zombi/decks/humans.yaml');
  await openTab(page, 'Play');
  await button(page, 'New game').click();
  await page.getByLabel('Seed', { exact: true }).fill('1');
  for (const box of await page.getByRole('dialog').getByRole('checkbox').all()) await box.uncheck();
  await button(page, 'Start').click();
  await button(page, 'Round').click();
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
  await expect(page.getByText(/Cancelled after [1-9]\d* of 100000 games/)).toBeVisible();
  await expect(page.getByText('The text has changed since')).toBeVisible();
  await expect(page.locator('.shamble-report .deaths [data-zone]').first()).toBeAttached();
  const saving = page.waitForEvent('download');
  await button(page, 'Download the report').click();
  expect((await saving).suggestedFilename()).toBe('my-mission-report.html');
  await button(page, 'Undo').click();
  await expect(page.getByText('The text has changed since')).toBeHidden();
});

test('reports are kept, and an edit is compared with the version before it', async ({ page }) => {
  test.slow();
  const comparison = page.getByRole('region', { name: 'Compared with the earlier version' });
  const reports = page.getByRole('list', { name: 'Reports' }).getByRole('listitem');
  const simulate = async (name, count) => {
    await button(page, name).click();
    await expect(reports).toHaveCount(count, { timeout: 90_000 });
  };
  await startFrom(page, 'Small mission');
  await openTab(page, 'How hard is it?');
  await simulate('Simulate', 1);
  await expect(reports).toContainText('200 games');
  await page.getByRole('spinbutton', { name: 'Survivors' }).fill('4');
  await page.keyboard.press('Tab');
  await expect.poll(() => storedIn(page)).toContain('"seating":{"survivors":4');
  await page.reload();
  await expect(page.getByText('The settings have changed since')).toBeVisible();
  await page.getByRole('spinbutton', { name: 'Survivors' }).fill('');

  // A defeat in the second round leaves no time to win.
  await selectInText(page, 'goals:');
  await page.keyboard.insertText('defeat: [{ round: { at-least: 2 } }]\ngoals:');
  await simulate('Compare the two versions', 2);
  await expect(comparison).toContainText(
    /made it harder, and by more than chance.*same 200 seeds.*wins 0% now/,
  );

  // Nor does one in the third.
  await selectInText(page, 'at-least: 2');
  await page.keyboard.insertText('at-least: 3');
  await simulate('Compare the two versions', 3);
  await expect(comparison).toContainText('no more than chance');
});

test('an example says whether it passes', async ({ page }) => {
  await page.goto('editor/?open=zombicide-1e/examples/cards-of-the-dead.yaml');
  await openTab(page, 'Test');
  await expect(page.getByText('The example passes')).toBeVisible();
  await selectInText(page, 'status: dead');
  await page.keyboard.insertText('status: standing');
  await expect(page.getByText('The example fails')).toBeVisible();
});
