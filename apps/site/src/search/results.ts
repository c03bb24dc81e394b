// The part of the dialog that loads only once it is opened.
import { counted } from '@shamble/schema/internal';
import { href } from '../lib/href.ts';
import { hitItem } from './hit-item.ts';
import { INDEX_ADDRESS } from './index-file.ts';
import { type Filters, Search } from './search.ts';

export interface Results {
  items: HTMLLIElement[];
  total: number;
  status: string;
}

export type LookUp = (query: string, filters: Filters, most: number) => Results;

export async function loadSearch(): Promise<LookUp> {
  const search = new Search(await (await fetch(href(INDEX_ADDRESS))).json());
  return (query, filters, most) => {
    const narrow = search.find(query, filters);
    const wide = filters.game ? search.find(query, { ...filters, game: '' }) : narrow;
    // The chosen game may be an old choice, or the page's, and must not hide the only answer.
    const isElsewhere = narrow.closeness < wide.closeness / 2;
    const { hits, terms } = isElsewhere ? wide : narrow;
    const count = `${counted(hits.length, 'result')}${isElsewhere ? ' in all games, since the chosen one has no good answer' : ''}`;
    return {
      items: hits.slice(0, most).map((hit) => hitItem(hit, terms)),
      total: hits.length,
      status: hits.length > 0 ? count : 'Nothing found. Try another word.',
    };
  };
}
