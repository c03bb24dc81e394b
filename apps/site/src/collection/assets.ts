import type { FileReport } from '@shamble/lint';
import { findAsset } from '@shamble/render';
import type { Content, Pack } from '@shamble/schema';

export type NamedAsset = [written: string, path: string];

function namedIn(content: Content): string[] {
  const cards = 'cards' in content ? content.cards : [];
  return [content, ...cards].flatMap((each) => [
    ...('picture' in each && each.picture ? [each.picture] : []),
    ...('font' in each && each.font ? [each.font] : []),
  ]);
}

/**
 * The paths of the pictures and fonts that a file prints with, by how it writes them. Whatever else
 * lies in a pack's folder, such as artwork that its author may not share, is never published.
 */
export function assetsOf(
  { content, links = [] }: FileReport,
  home: { pack: Pack | undefined; path: string },
): NamedAsset[] {
  const inProse = links.map(({ url }) => url).filter((url) => /\.(?:png|jpe?g)$/i.test(url));
  return [...(content ? namedIn(content) : []), ...inProse].flatMap((written): NamedAsset[] => {
    const asset = findAsset(home, written);
    return asset ? [[written, asset.path]] : [];
  });
}
