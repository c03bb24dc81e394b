import { contentsOf, copiesByPile, type Deck } from '@shamble/schema';
import type { Game } from '../../lib/games.ts';

/** The kinds of thing in a game's box, each with its items. */
export function boxContents({ pack, catalog }: Game): [kind: string, items: string[]][] {
  const { figures = {}, tokens = {}, other = [] } = pack.manifest.box ?? {};
  const kinds: [string, string[]][] = [
    [
      'Survivors',
      contentsOf([pack], 'survivors').flatMap((set) => set.survivors.map(({ name }) => name)),
    ],
    [
      'Zombies',
      Object.entries(figures).map(
        ([id, count]) => `${catalog.zombies.get(id)?.name ?? id} × ${count}`,
      ),
    ],
    ['Tile faces', contentsOf([pack], 'tiles').flatMap((set) => set.faces.map(({ id }) => id))],
    ['Cards', contentsOf([pack], 'deck').map((deck) => `${deck.title} × ${sizeOf(deck)}`)],
    [
      'Tokens',
      Object.entries(tokens).map(([id, count]) => `${id.replaceAll('-', ' ')} × ${count}`),
    ],
    ['Also', other],
  ];
  return kinds.filter(([, items]) => items.length > 0);
}

function sizeOf(deck: Deck): number {
  const reprints = deck.type === 'equipment' ? Object.values(deck.reprints) : [];
  return [...deck.cards.map(({ count }) => count), ...reprints]
    .flatMap(copiesByPile)
    .reduce((sum, [, copies]) => sum + copies, 0);
}
