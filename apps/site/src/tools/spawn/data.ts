import {
  type Catalog,
  catalogFor,
  type DeckOf,
  type Library,
  packsInUse,
  type SpawnCard,
} from '@shamble/schema';
import { EDITION_PACKS, filesFor } from '../kit/editions.ts';
import type { CardKey, SpawnTable } from './saved.ts';

/** One deck of Zombie cards that the players may shuffle in. */
export interface Box {
  readonly id: string;
  readonly name: string;
  readonly pack: string;
  readonly deck: DeckOf<'spawn'>;
  readonly cards: readonly (SpawnCard & { key: CardKey })[];
}

export interface Edition {
  /** The first is the core box. */
  readonly boxes: readonly Box[];
  /** Those that the players have chosen, less any that another of them replaces. */
  readonly inPlay: readonly Box[];
  /** The rules and zombies of the core box and of the chosen ones. */
  readonly catalog: Catalog;
}

function boxesOf(library: Library, edition: SpawnTable['edition']): Box[] {
  const builtIn = packsInUse(library, EDITION_PACKS[edition]);
  const numbered = new Set<number>();
  return [...new Set([...builtIn, ...library.values()])].flatMap((pack) =>
    filesFor(edition, pack, library)
      .filter((file) => file.kind === 'deck' && file.type === 'spawn')
      .map((deck, place) => {
        const { id: home, title } = pack.manifest;
        const isBox = builtIn.includes(pack) && place === 0;
        const id = isBox ? home : `${home}/${deck.id}`;
        const cards = deck.cards.map((card, index) => {
          const { number } = card;
          // A fan's cards may have no numbers, or those of a box.
          if (!isBox || number === undefined || numbered.has(number))
            return { ...card, key: `${id}/${index}` };
          numbered.add(number);
          return { ...card, key: number };
        });
        return { id, name: isBox ? title : `${title}: ${deck.title}`, pack: home, deck, cards };
      }),
  );
}

export function editionOf(
  library: Library,
  { edition, boxes: wanted }: Pick<SpawnTable, 'edition' | 'boxes'>,
): Edition {
  const boxes = boxesOf(library, edition);
  const core = boxes.slice(0, 1);
  const known = boxes.filter(({ id }) => wanted.includes(id));
  const chosen = known.length > 0 ? known : core;
  const replaced = chosen.flatMap(({ deck }) => deck.replaces);
  return {
    boxes,
    inPlay: chosen.filter(({ deck }) => !replaced.includes(deck.id)),
    catalog: catalogFor(
      library,
      [...core, ...chosen].flatMap(({ deck, pack }) => [...deck.uses, pack]),
    ),
  };
}
