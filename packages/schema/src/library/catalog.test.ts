import { expect, test } from 'vitest';
import { parseContent } from '../read/index.ts';
import { catalogFor, decksInPlay } from './catalog.ts';
import { withPacks } from './library.ts';

const file = (kind, id, rest = '') =>
  parseContent(`format: 1\nkind: ${kind}\nid: ${id}\ntitle: T\n${rest}`);
const pack = (id, ...decks) => ({
  manifest: file('pack', id),
  files: decks.map((content) => ({ path: `${content.id}.yaml`, content })),
});
const deck = (id, uses) => file('deck', id, `type: equipment\nuses: [${uses}]`);

test('a deck is shuffled in only where the packs that it uses are, or by name', () => {
  const fans = pack('fans', deck('for-old', 'old'), deck('for-new', 'new'), deck('for-both', ''));
  const catalog = catalogFor(
    withPacks(new Map(), [pack('old'), pack('new'), fans]),
    ['old'],
    'fans',
  );
  const played = (named) => decksInPlay(catalog, 'equipment', named).map(({ id }) => id);
  expect(played()).toEqual(['for-old', 'for-both']);
  expect(played(['for-new'])).toEqual(['for-new']);
});
