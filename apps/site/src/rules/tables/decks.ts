import { cardFaces } from '@shamble/render';
import {
  type Catalog,
  type Deck,
  dangerLevels,
  type SpawnCard,
  type SpawnDeck,
} from '@shamble/schema';
import { featureTables } from '../../features/index.ts';
import { equipmentTables } from './equipment.ts';
import { copiesText, type RulesTable, sentences, zombiesText } from './table.ts';

export function tablesOf(deck: Deck, catalog: Catalog): RulesTable[] {
  const tables = tablesByType(deck, catalog);
  if (deck.provenance?.source !== 'stand-in') return tables;
  // A search lands on one card, far from the deck's own label.
  return tables.map((table) => ({
    ...table,
    rows: table.rows.map((row) => ({
      ...row,
      provenance: row.provenance ?? { source: 'stand-in' },
    })),
  }));
}

function tablesByType(deck: Deck, catalog: Catalog): RulesTable[] {
  switch (deck.type) {
    case 'equipment':
      return equipmentTables(deck, catalog);
    case 'spawn':
      return [spawnTable(deck, catalog)];
    default: {
      const own = featureTables.flatMap((tableOf) => tableOf(deck, catalog) ?? []);
      return own.length > 0 ? own : [textTable(deck, catalog)];
    }
  }
}

function spawnTable(deck: SpawnDeck, catalog: Catalog): RulesTable {
  const lineText = (line: SpawnCard['blue'] = 'nothing'): string => {
    const groups = line === 'nothing' ? [] : Object.entries(line).filter(([, count]) => count > 0);
    return groups.map(([id, count]) => zombiesText(id, count, catalog)).join(', ') || '–';
  };
  return {
    columns: ['No.', 'Blue', 'Yellow', 'Orange', 'Red'],
    wordy: true,
    rows: deck.cards.map((card, index) => ({
      name: String(card.number ?? index + 1),
      lines: [dangerLevels.map((level) => lineText(card[level]))],
      note: sentences([
        card.activates &&
          `from Yellow on, every ${catalog.zombies.get(card.activates)?.name ?? card.activates} activates`,
        card.rush && 'rush',
        card.manhole && 'at the manholes',
        card.count !== 1 && copiesText(card.count),
      ]),
      provenance: card.provenance,
    })),
  };
}

function textTable(deck: Deck, catalog: Catalog): RulesTable {
  return {
    columns: ['Card', 'Ratings'],
    rows: cardFaces(deck, catalog).map(({ name, type, corner = '', rules, piles }, index) => ({
      name,
      anchor: `${deck.id}-${index + 1}`,
      lines: [[corner]],
      note: sentences([type, ...rules, copiesText(Object.fromEntries(piles))]),
      provenance: deck.cards[index]?.provenance,
    })),
  };
}
