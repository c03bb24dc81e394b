import {
  type Catalog,
  type Copies,
  type Deck,
  hordeDeck,
  MAIN_PILE,
  packsInUse,
} from '@shamble/schema';
import { isRecord } from '@shamble/schema/internal';
import { inlineYaml } from '@shamble/schema/yaml';
import Papa from 'papaparse';
import { isDeckKey } from '../build/schema-keys.ts';
import { guardCell } from '../formulas.ts';
import { columnKeys } from '../read/columns.ts';
import type { Exported } from './listed.ts';

type Row = Record<string, string>;

/** Keys that a card's free `fields` cannot have as columns of their own. */
const RESERVED = new Set([
  ...Object.keys(hordeDeck.shape.cards.element.shape),
  ...[
    'pile',
    'sideboard',
    'maybeboard',
    'commander',
    'companion',
    'rules',
    'collector-number',
    'mana-cost',
  ],
]);

/** A row for each card and pile. It holds every key of a card, its logic as YAML in a cell. */
export function writeCsv(deck: Deck, catalog: Catalog): Exported {
  const shared = {
    ...(deck.type === 'zombi' && { side: deck.side }),
    ...(deck.provenance?.source === 'stand-in' && { provenance: deck.provenance }),
  };
  const reprints = Object.entries(deck.type === 'equipment' ? deck.reprints : {}).map(
    ([id, count]) => ({ name: catalog.cards.get(id)?.name ?? id, count, reprint: id }),
  );
  const rows = [...deck.cards.map((card) => ({ ...shared, ...card })), ...reprints].flatMap(rowsOf);
  const about: Row = {
    'deck title': deck.title,
    'deck type': deck.type,
    'deck uses': usesOf(deck, catalog).join(' '),
    ...Object.fromEntries(
      Object.entries(deck).flatMap(([key, value]) =>
        isDeckKey(key) ? cellsOf(`deck ${key}`, value) : [],
      ),
    ),
  };
  const keys = new Set([
    'name',
    'count',
    'pile',
    ...rows.flatMap(Object.keys),
    ...Object.keys(about),
  ]);
  const cells = rows.map((row, index) => {
    const values = new Map(Object.entries(index === 0 ? { ...row, ...about } : row));
    return [...keys].map((key) => guardCell(values.get(key) ?? ''));
  });
  // Without the byte order mark, Excel reads accents wrongly.
  return { text: `\uFEFF${Papa.unparse([[...keys], ...cells])}\r\n`, notes: [] };
}

/** The packs that it names, and those that it has from the pack around it. */
function usesOf({ uses }: Deck, { packs }: Catalog): string[] {
  const library = new Map(packs.map((pack) => [pack.manifest.id, pack]));
  const named = new Set(packsInUse(library, uses));
  return [...uses, ...packs.filter((pack) => !named.has(pack)).map(({ manifest }) => manifest.id)];
}

function rowsOf({ count, ...card }: { count: Copies }): Row[] {
  const cells = Object.fromEntries(
    Object.entries(card).flatMap(([key, value]) => cellsOf(key, value)),
  );
  const piles = typeof count === 'number' ? [] : Object.entries(count);
  if (piles.length === 0) piles.push([MAIN_PILE, typeof count === 'number' ? count : 0]);
  return piles.map(([pile, copies]) => ({ ...cells, count: String(copies), pile }));
}

function cellsOf(key: string, value: unknown): [heading: string, cell: string][] {
  if (value === undefined || (Array.isArray(value) && value.length === 0)) return [];
  if (typeof value !== 'object') return [[key, String(value)]];
  if (isRecord(value) && (key === 'melee' || key === 'ranged')) {
    return Object.entries(value).flatMap(([inner, part]) => cellsOf(`${key} ${inner}`, part));
  }
  if (isRecord(value) && key === 'fields' && Object.keys(value).every(canBeColumn)) {
    return Object.entries(value).flatMap(([field, text]) => cellsOf(field, text));
  }
  return [[key, inlineYaml(value)]];
}

function canBeColumn(field: string): boolean {
  return (
    !RESERVED.has(field) && !field.startsWith('deck-') && columnKeys(['count', field])[1] === field
  );
}
