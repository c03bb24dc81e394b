import { expect, type Page } from '@playwright/test';
import { button, exported, linesOf, selectInText, startFrom, test, textOf } from './helpers.ts';

async function retitle(page: Page, from: string, to: string): Promise<void> {
  await selectInText(page, `title: ${from}`);
  await page.keyboard.insertText(`title: ${to}`);
}

async function draftTitles(page: Page): Promise<string[]> {
  await button(page, 'Drafts').click();
  return (
    await page.getByRole('list', { name: 'Drafts' }).locator('strong').allTextContents()
  ).sort();
}

async function openFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Open').click();
  await (await choosing).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

test('words still in a form survive a reload, and an earlier version is restored', async ({
  page,
}) => {
  await startFrom(page, 'Small mission');
  await page.getByRole('tab', { name: 'Details' }).click();
  await page.getByLabel('Title').pressSequentially('Oh ');
  await page.reload();
  await expect(linesOf(page)).toContainText('title: Oh My Mission');
  await button(page, 'Drafts').click();
  await button(page, 'Restore').last().click();
  await expect(linesOf(page)).toContainText('title: My Mission');
});

test('a second tab follows the first, and clashing changes are both kept', async ({
  page,
  context,
}) => {
  await startFrom(page, 'Small mission');
  const second = await context.newPage();
  // A tab that the browser has frozen hears of no change.
  await second.addInitScript(() =>
    addEventListener('storage', (event) => 'frozen' in window && event.stopImmediatePropagation()),
  );
  await second.goto(page.url());
  await expect(linesOf(second)).toContainText('title: My Mission');
  await retitle(page, 'My Mission', 'Shared');
  await expect(linesOf(second)).toContainText('title: Shared');

  await second.evaluate(() => Object.assign(window, { frozen: true }));
  await retitle(page, 'Shared', 'First');
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  await retitle(second, 'Shared', 'Second');
  await expect(second.getByText('Both are kept')).toBeVisible();
  expect(await draftTitles(second)).toEqual(['First', 'Second']);
});

test('a full store is announced, and the draft can still be downloaded', async ({ page }) => {
  await startFrom(page, 'Small mission');
  await page.evaluate(() => {
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem('filler', (localStorage.getItem('filler') ?? '') + 'x'.repeat(size));
      } catch {
        // Half as much may fit.
      }
    }
  });
  await retitle(page, 'My Mission', 'A title that needs much more room than the last');
  await expect(page.getByText('Your changes are not saved.')).toBeVisible();
  expect(await textOf(page)).toContain('much more room');
  await page.evaluate(() => localStorage.removeItem('filler'));
  await retitle(page, 'A title', 'One title');
  await expect(page.getByText('Your changes are not saved.')).toBeHidden();
});

test('a link carries the content, and opening it overwrites no draft', async ({ page }) => {
  await startFrom(page, 'Small mission');
  await button(page, 'Share').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await button(page, 'Close').click();
  await retitle(page, 'My Mission', 'Mine');
  await page.goto(link);
  await expect(linesOf(page)).toContainText('title: My Mission');
  await retitle(page, 'My Mission', 'Theirs');
  expect(await draftTitles(page)).toEqual(['Mine', 'Theirs']);
});

test('a broken file and a zipped pack open and save unchanged', async ({ page }) => {
  await startFrom(page, 'Pack');
  const zip = await exported(page, 'The whole pack');
  const broken = 'format: 1\r\nkind: [mission\r\n\ttitle: "é';
  await openFile(page, 'broken.yaml', Buffer.from(broken));
  await expect(linesOf(page)).toContainText('[mission');
  await page.reload();
  expect(await textOf(page)).toBe(broken);
  await openFile(page, zip.name, zip.bytes);
  await expect(
    page.getByRole('combobox', { name: 'File', exact: true }).locator('option'),
  ).toHaveCount(5);
});
