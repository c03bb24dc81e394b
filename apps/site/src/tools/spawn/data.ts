import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentsOf, type SpawnCard, type ZombieType } from '@shamble/schema';

export interface Edition {
  /** The first is the core box. */
  readonly boxes: readonly { id: string; name: string; cards: readonly SpawnCard[] }[];
  readonly zombies: readonly ZombieType[];
}

export type Editions = Readonly<Record<'first' | 'second', Edition>>;

function editionOf(ids: readonly string[]): Edition {
  const { packs, zombies } = catalogFor(builtInLibrary, ids);
  const boxes = packs.map((pack) => ({
    id: pack.manifest.id,
    name: pack.manifest.title,
    cards: contentsOf([pack], 'deck').flatMap((deck) => (deck.type === 'spawn' ? deck.cards : [])),
  }));
  return { boxes, zombies: [...zombies.values()] };
}

export const editions: Editions = {
  first: editionOf(['prison-outbreak', 'toxic-city-mall']),
  second: editionOf(['zombicide-2e']),
};
