import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, type Locator, type Page } from '@playwright/test';
import { parse } from 'node-html-parser';
import { builtFiles } from '../src/integrations/built-files.ts';

export const SITE = fileURLToPath(new URL('..', import.meta.url));
export const DIST = `${SITE}dist`;
export const PHONE = { width: 360, height: 740 };

/** The address of each built page, without the editor, which has tests of its own. */
export function pageAddresses(): string[] {
  return builtFiles(DIST)
    .filter(({ path, address }) => path.endsWith('.html') && !address.startsWith('editor/'))
    .map(({ address }) => address);
}

export async function openSearch(page: Page): Promise<void> {
  await page.getByRole('button', { name: 'Search', exact: true }).click();
}

/** Types into the open search dialog, and gives the hits once they have settled. */
export async function hitsFor(page: Page, query: string): Promise<Locator> {
  await page.getByRole('searchbox', { name: 'Words to find' }).fill(query);
  const list = page.locator('site-search ol');
  await expect(list).toHaveAttribute('aria-busy', 'false');
  // A rule of two editions has a link for each.
  return list.locator('a:first-child');
}

/** Links and resources of a built site that lead nowhere, and resources from another origin. */
export function brokenLinks(folder: string, base = '/', origin = 'http://site.test'): string[] {
  const files = new Map(builtFiles(folder).map(({ address, path }) => [base + address, path]));
  const pages = [...files]
    .filter(([, path]) => path.endsWith('.html'))
    .map(([address, path]) => ({ address, root: parse(readFileSync(path, 'utf8')) }));
  const idsOf = new Map(
    pages.map(({ address, root }) => [address, root.querySelectorAll('[id]').map(({ id }) => id)]),
  );

  const broken: string[] = [];
  for (const { address, root } of pages) {
    for (const element of root.querySelectorAll('[href]:not([rel=canonical]), [src]')) {
      const written = element.getAttribute('href') ?? element.getAttribute('src') ?? '';
      const url = new URL(written, origin + address);
      const anchor = decodeURIComponent(url.hash.slice(1));
      const sound =
        url.origin === origin && url.pathname.startsWith(written.startsWith('http') ? base : '/')
          ? files.has(url.pathname) && (!anchor || idsOf.get(url.pathname)?.includes(anchor))
          : element.tagName === 'A' || url.protocol === 'data:';
      if (!sound) broken.push(`${address}: ${written}`);
    }
  }
  return broken;
}
