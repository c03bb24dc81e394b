import {
  type Catalog,
  catalogFor,
  contentsOf,
  type Library,
  packsInUse,
  type SpawnCard,
} from '@shamble/schema';
import type { SpawnTable } from './saved.ts';

export const PACKS: Record<SpawnTable['edition'], string[]> = {
  first: ['prison-outbreak', 'toxic-city-mall'],
  second: ['zombicide-2e'],
};

export interface Edition {
  /** The first is the core box. */
  readonly boxes: readonly { id: string; name: string; cards: readonly SpawnCard[] }[];
  /** The rules and zombies of the core box and of those that the players own. */
  readonly catalog: Catalog;
}

export function editionOf(
  library: Library,
  { edition, boxes: owned }: Pick<SpawnTable, 'edition' | 'boxes'>,
): Edition {
  const boxes = packsInUse(library, PACKS[edition]).map((pack) => ({
    id: pack.manifest.id,
    name: pack.manifest.title,
    cards: contentsOf([pack], 'deck').flatMap((deck) => (deck.type === 'spawn' ? deck.cards : [])),
  }));
  const inUse = boxes.filter(({ id }, index) => index === 0 || owned.includes(id));
  return {
    boxes,
    catalog: catalogFor(
      library,
      inUse.map(({ id }) => id),
    ),
  };
}
