import { expect, test } from '@playwright/test';
import { checks, checkUrl } from '@shamble/lint';
import { hitsFor, openSearch, pageAddresses } from './helpers.ts';

test("every check's link leads to a page", () => {
  const linked = checks.map(({ code }) => checkUrl(code, '/')?.slice(1));
  expect(pageAddresses()).toEqual(expect.arrayContaining(linked));
});

test("a check's page has the failing file, the message and the mend", async ({ page }) => {
  await page.goto('checks/both-faces/');
  await expect(page.locator('.ec-line.mark')).toContainText('[1B, 3B 180]');
  await expect(page.locator('.note')).toContainText(/Line 9.*3B/);
  await expect(page.locator('.ec-line.ins')).toContainText('[1B, 5B 180]');
});

test('the JSON Schemas are published', async ({ request }) => {
  const schema = await (await request.get('schemas/mission.json')).json();
  expect(schema.$schema).toBe('http://json-schema.org/draft-07/schema#');
  expect(schema.required).toContain('board');
});

test('search finds a word of the format', async ({ page }) => {
  await page.goto('');
  await openSearch(page);
  await page.getByLabel('Kind', { exact: true }).selectOption('Reference');
  await expect((await hitsFor(page, 'draw-spawn')).first()).toHaveAttribute(
    'href',
    '/reference/words/effect/#draw-spawn',
  );
});
