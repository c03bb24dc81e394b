import { type CollectionEntry, getCollection } from 'astro:content';
import { href } from '../lib/href.ts';

export interface RulesPage {
  pack: string;
  name: string;
  href: string;
  entry: CollectionEntry<'rules'>;
}

/** Every pack's rules pages, each pack's in reading order. */
export async function rulesPages(): Promise<RulesPage[]> {
  const entries = await getCollection('rules');
  return entries
    .toSorted((a, b) => a.data.order - b.data.order || a.id.localeCompare(b.id))
    .map((entry) => {
      const [pack = '', name = ''] = entry.id.split('/');
      const address = name === 'index' ? `rules/${pack}/` : `rules/${pack}/${name}/`;
      return { pack, name, href: href(address), entry };
    });
}
