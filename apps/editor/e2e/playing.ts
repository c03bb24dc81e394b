import type { Locator, Page } from '@playwright/test';
import { button, clickCell } from './helpers.ts';

export const moveOf = (page: Page): Locator => page.getByRole('region', { name: 'Your move' });
export const logOf = (page: Page): Locator => page.getByRole('log', { name: 'Log' });

export async function openTab(page: Page, name: string): Promise<void> {
  await page.getByRole('tab', { name }).click();
}

/** Starts a mission with Amy alone, who holds a Fire Axe. `more` fills in the rest of the form. */
export async function startAlone(
  page: Page,
  skills: string[],
  more?: (form: Locator) => Promise<void>,
): Promise<void> {
  await button(page, 'New game').click();
  const form = page.getByRole('dialog');
  await form.getByLabel('Survivors').fill('1');
  await form.getByLabel('Seed', { exact: true }).fill('1');
  await button(form, 'Choose a survivor').click();
  await form.getByLabel('Who').selectOption('amy');
  await form.getByLabel('Add a card').selectOption('fire-axe');
  for (const label of skills) await form.getByLabel('Add a skill').selectOption({ label });
  await more?.(form);
  await button(form, 'Start').click();
}

/** Clicks a cell, and picks the action if there are several to choose from there. */
export async function actAt(page: Page, cell: string, name: RegExp): Promise<void> {
  await clickCell(page, cell);
  const menu = page.getByRole('group', { name: 'What to do there' });
  if (await menu.isVisible()) await menu.getByRole('button', { name }).click();
}
