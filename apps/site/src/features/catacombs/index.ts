import type { Catalog, Deck } from '@shamble/schema';
import { type RulesTable, sentences, zombiesText } from '../../rules/tables/table.ts';

export function catacombTable(deck: Deck, catalog: Catalog): RulesTable | undefined {
  if (deck.type !== 'catacomb') return undefined;
  return {
    columns: ['Card', 'Lights', 'Joins', 'Objective', 'Crate', 'Spawn'],
    rows: deck.cards.map((card) => ({
      name: card.name,
      lines: [
        [card.lights, card.connects, card.objective ?? '–', card.crate ?? '–', card.spawn ?? '–'],
      ],
      note: sentences(
        card.zombies.map(
          ({ at, zombie, count }) => `${zombiesText(zombie, count, catalog)} at symbol ${at}`,
        ),
      ),
      provenance: card.provenance,
    })),
  };
}
