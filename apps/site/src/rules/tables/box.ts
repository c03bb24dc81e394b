import { contentsOf } from '@shamble/schema';
import type { Game } from '../../lib/games.ts';

/** The kinds of thing in a game's box, each with its items. */
export function boxContents({ pack, catalog }: Game): [kind: string, items: string[]][] {
  const { figures = {}, tokens = {}, other = [] } = pack.manifest.box ?? {};
  const kinds: [string, string[]][] = [
    ['Contents', other],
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
    [
      'Tokens',
      Object.entries(tokens).map(([id, count]) => `${id.replaceAll('-', ' ')} × ${count}`),
    ],
  ];
  return kinds.filter(([, items]) => items.length > 0);
}
