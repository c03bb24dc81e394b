import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { button, M02, test, thing } from './helpers.ts';
import { openTab } from './playing.ts';

async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).withTags(['wcag2a', 'wcag2aa']).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
  ).toEqual([]);
}

for (const colorScheme of ['light', 'dark'] as const) {
  test(`the board, its form and a game pass axe in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(M02);
    await thing(page, 'board.spawns.0').click();
    await expectAccessible(page);
    await openTab(page, 'Play');
    await button(page, 'One move').click();
    await expectAccessible(page);
  });
}
