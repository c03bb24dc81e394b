import { readFileSync } from 'node:fs';
import type { Policy } from '@shamble/schema';
import { parse } from 'node-html-parser';
import { builtFiles } from '../integrations/built-files.ts';
import type { Problem } from './problems.ts';
import type { Reading } from './read-site.ts';

const CODE = 'dead-link';
const ORIGIN = 'https://site.invalid/';

/** The links in the packs' prose that lead to no file or anchor of the built site. */
export function deadAddresses(
  links: Reading['unconfirmed'],
  built: string,
  policy: Policy | undefined,
): Problem[] {
  const severity = policy?.severity?.[CODE] ?? 'warning';
  if (severity === 'off' || links.length === 0) return [];
  const files = new Map(builtFiles(built).map(({ address, path }) => [`/${address}`, path]));
  const anchors = new Map<string, string[]>();
  const anchorsIn = (file: string): string[] => {
    const ids =
      anchors.get(file) ??
      parse(readFileSync(file, 'utf8'))
        .querySelectorAll('[id]')
        .map(({ id }) => new URL(`#${id}`, ORIGIN).hash);
    anchors.set(file, ids);
    return ids;
  };
  return links.flatMap(({ address, link }) => {
    const { pathname, hash } = new URL(`./${address}`, ORIGIN);
    const file = files.get(pathname) ?? files.get(`${pathname}/`);
    // The editor keeps a shared draft after the #.
    if (file && (!hash || pathname === '/editor/' || anchorsIn(file).includes(hash))) return [];
    const reason = file ? 'The page has no such anchor.' : 'The site has no such page.';
    return { ...link, severity, code: CODE, message: `"${link.url}" leads nowhere. ${reason}` };
  });
}
