import { expect } from '@playwright/test';
import { hitsFor, openSearch } from '../../site/e2e/helpers.ts';
import { button, expectNoProblems, problemsOf, selectInText, test } from './helpers.ts';

test('a search leads to M02 and on to the editor, where a misspelt key is mended', async ({
  page,
}) => {
  await page.goto('');
  await openSearch(page);
  await expect((await hitsFor(page, 'barricade')).first()).toContainText(/barricade/i);
  const hits = await hitsFor(page, 'death row');
  await hits.filter({ hasText: 'Death Row' }).first().click();
  await page.getByRole('link', { name: 'Open in editor' }).click();
  // A click, unlike `goto`, does not wait for the next page's scripts.
  await problemsOf(page).waitFor({ timeout: 30_000 });
  await expect(page.getByRole('combobox', { name: 'File', exact: true })).toHaveValue(
    'missions/m02-death-row.yaml',
  );

  await selectInText(page, 'spawns:');
  await page.keyboard.insertText('spanws:');
  await expect(problemsOf(page)).toContainText('Did you mean "spawns"');
  await button(problemsOf(page), 'Rename it to "spawns"').click();
  await expectNoProblems(page);
});
