import { readFile } from 'node:fs/promises';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

export const M02 = 'editor/?open=toxic-city-mall/missions/m02-death-row.yaml';

/** Fails on an error in the page, and on a request to another origin. */
export const test = base.extend({
  async page({ page, baseURL }, use) {
    const faults: string[] = [];
    page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
    page.context().on('request', (request) => {
      const { origin, protocol } = new URL(request.url());
      if (protocol !== 'data:' && `${origin}/` !== baseURL) faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
  },
});

export function button(within: Page | Locator, name: string): Locator {
  return within.getByRole('button', { name, exact: true });
}

export const problemsOf = (page: Page): Locator => page.getByRole('region', { name: 'Problems' });
export const inspectorOf = (page: Page): Locator =>
  page.getByRole('complementary', { name: 'Inspector' });
export const thing = (page: Page, path: string): Locator => page.locator(`[data-path="${path}"]`);

/** The lines of the text that are in view. */
export const linesOf = (page: Page): Locator => page.locator('.view-lines');

export async function expectNoProblems(page: Page): Promise<void> {
  await expect(problemsOf(page)).toHaveAttribute('aria-busy', 'false');
  await expect(problemsOf(page).getByRole('status')).toHaveText('No problems');
}

/** Clicks the large button of the open dialog whose words begin so. */
export async function choose(page: Page, name: string): Promise<void> {
  await page
    .getByRole('dialog')
    .getByRole('button', { name: new RegExp(`^${name}`) })
    .click();
}

/** Starts from one of the templates, on a first visit. */
export async function startFrom(page: Page, starter: string): Promise<void> {
  await page.goto('editor/');
  await choose(page, starter);
  await expect(page.getByRole('dialog', { name: 'What will you make?' })).toBeHidden();
}

export async function runCommand(page: Page, words: string): Promise<void> {
  await page.keyboard.press('Control+k');
  await page.getByRole('combobox', { name: 'Search the commands' }).fill(words);
  await page.keyboard.press('Enter');
}

export const fileMenu = (page: Page): Locator =>
  page.getByRole('combobox', { name: 'File', exact: true });

/** Answers the file picker that a click opens. */
export async function pickFile(
  page: Page,
  opener: Locator,
  name: string,
  buffer: Buffer,
): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await opener.click();
  await (await choosing).setFiles({ name, mimeType: 'application/octet-stream', buffer });
}

interface SavedFile {
  name: string;
  bytes: Buffer;
}

/** Firefox downloads a blob, but Playwright does not report it: read it from the link instead. */
async function linkedFile(page: Page, ask: () => Promise<void>): Promise<SavedFile> {
  const watch = await page.evaluateHandle(() => ({
    clicked: new Promise<HTMLAnchorElement>((resolve) => {
      HTMLAnchorElement.prototype.click = function () {
        resolve(this);
      };
    }),
  }));
  await ask();
  const { name, bytes } = await watch.evaluate(async ({ clicked }) => {
    const { download, href } = await clicked;
    return { name: download, bytes: [...(await (await fetch(href)).bytes())] };
  });
  return { name, bytes: Buffer.from(bytes) };
}

export async function downloaded(page: Page, ask: () => Promise<void>): Promise<SavedFile> {
  if (test.info().project.name === 'firefox') return linkedFile(page, ask);
  const saving = page.waitForEvent('download', { timeout: 40_000 });
  await ask();
  const download = await saving;
  return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
}

/** Where a cell such as `G2` is on the screen. `dx` and `dy` are in cells from its centre. */
export function pointOf(page: Page, address: string, dx = 0, dy = 0): Promise<[number, number]> {
  const x = (address.charCodeAt(0) - 'A'.charCodeAt(0) + 0.5 + dx) * 64;
  const y = (Number(address.slice(1)) - 0.5 + dy) * 64;
  return page
    .locator('.surface')
    .last()
    .evaluate(
      (surface: SVGSVGElement, point): [number, number] => {
        const { x, y } = DOMPoint.fromPoint(point).matrixTransform(
          surface.getScreenCTM() ?? undefined,
        );
        return [x, y];
      },
      { x, y },
    );
}

export async function clickCell(page: Page, address: string, dx = 0, dy = 0): Promise<void> {
  await page.mouse.click(...(await pointOf(page, address, dx, dy)));
}

export async function drag(
  page: Page,
  from: [number, number],
  to: [number, number],
): Promise<void> {
  await page.mouse.move(...from);
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 3 });
  await page.mouse.up();
}

export async function place(page: Page, tool: string, address: string): Promise<void> {
  await button(page.getByRole('group', { name: 'Tools' }), tool).click();
  await clickCell(page, address);
}

/** Selects the first place where the text has these letters, as someone would with Find. */
export async function selectInText(page: Page, letters: string): Promise<void> {
  const toggle = button(page.locator('.bar'), 'Show the text');
  if ((await toggle.getAttribute('aria-pressed')) === 'false') await toggle.click();
  await page.getByRole('textbox', { name: 'The file as text' }).focus();
  await page.keyboard.press('Control+Home');
  await page.keyboard.press('Control+f');
  await page.getByRole('textbox', { name: 'Find', exact: true }).fill(letters);
  await expect(page.locator('.matchesCount')).toHaveText(/^1 of/);
  await page.keyboard.press('Escape');
}

export async function exported(page: Page, choice: string | RegExp): Promise<SavedFile> {
  await button(page, 'Export').click();
  const file = await downloaded(page, () =>
    page.getByRole('dialog').getByRole('button', { name: choice }).click(),
  );
  await button(page, 'Close').click();
  return file;
}

/** The open file's whole text, by way of Export. */
export async function textOf(page: Page): Promise<string> {
  return (await exported(page, /^This file [\w-]+\.yaml/)).bytes.toString();
}

/** All that the page has in IndexedDB, as JSON. A write takes a moment, which a test's reload could cut short. */
export function storedIn(page: Page): Promise<string> {
  return page.evaluate(async () => {
    const resultOf = <T>(request: IDBRequest<T>): Promise<T> =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const values: unknown[] = [];
    for (const { name = '' } of await indexedDB.databases()) {
      const database = await resultOf(indexedDB.open(name));
      for (const store of Array.from(database.objectStoreNames))
        values.push(await resultOf(database.transaction(store).objectStore(store).getAll()));
      database.close();
    }
    return JSON.stringify(values);
  });
}
