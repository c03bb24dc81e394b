import type { Catalog, Deck } from '@shamble/schema';
import type { RulesTable } from '../rules/tables/table.ts';
import { catacombTable } from './catacombs/index.ts';

/** Each gives the table of a deck, if the deck is of its own type. */
export const featureTables: readonly ((deck: Deck, catalog: Catalog) => RulesTable | undefined)[] =
  [catacombTable];
