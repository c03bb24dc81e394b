import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { button, linesOf, M02, test, thing } from './helpers.ts';
import { moveOf, openTab } from './playing.ts';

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

test('a phone shows one part at a time, with nothing off the side', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(M02);
  await thing(page, 'board.spawns.0').click();
  await expect(page.getByLabel('Colour')).toBeInViewport();
  await openTab(page, 'Play');
  await expect(moveOf(page).getByRole('button').first()).toBeInViewport();
  await button(page, 'Text').click();
  await expect(linesOf(page)).toContainText('spawns:');
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});
