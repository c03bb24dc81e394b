import { addressOf, type Links, rulesAddress } from '../collection/published.ts';
import { findGame, packs, site } from './games.ts';
import { href } from './href.ts';
import type { FindHref } from './markdown.ts';

const ofPage = new Map<string, Links | undefined>([[href(''), site.links]]);
const ofPack = new Map<string, Links>();
for (const { id, pack } of packs) {
  const { manifest, files, pages, links } = pack;
  for (const { path, content } of [{ path: 'pack.yaml', content: manifest }, ...files]) {
    const address = addressOf(id, content);
    if (address) ofPage.set(href(address), links[path]);
  }
  for (const { path, name } of pages) ofPage.set(href(rulesAddress(id, name)), links[path]);
  ofPack.set(id, Object.assign({}, ...Object.values(links)));
}

interface Page {
  url: URL;
  params: { pack?: string | undefined };
}

/**
 * Follows the links of the prose on a page. That prose is from the page's own file, or else from
 * another of its pack or of one beneath, as a card's is.
 */
export function linksOn({ url, params }: Page): FindHref {
  const inUse = findGame(params.pack)?.catalog.packs ?? [];
  const tables = [
    ofPage.get(decodeURI(url.pathname).replace(/\/?$/, '/')),
    ...inUse.map(({ manifest }) => ofPack.get(manifest.id)).reverse(),
  ];
  return (written) => {
    const address = tables.find((table) => table && Object.hasOwn(table, written))?.[written];
    return address === undefined || address.startsWith('data:') ? address : href(address);
  };
}
