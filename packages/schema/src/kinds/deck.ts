import * as z from 'zod';
import { catacombDeck } from '../decks/catacomb.ts';
import { equipmentDeck } from '../decks/equipment.ts';
import { plainDeck } from '../decks/plain.ts';
import { spawnDeck } from '../decks/spawn.ts';
import { zombiDeck } from '../games/zombi/index.ts';
import { hordeDeck } from '../games/zombie-horde/index.ts';

export const deck = z.discriminatedUnion('type', [
  equipmentDeck,
  spawnDeck,
  catacombDeck,
  zombiDeck,
  hordeDeck,
  plainDeck,
]);
export type Deck = z.infer<typeof deck>;

export type DeckOf<Type extends Deck['type']> = Extract<Deck, { type: Type }>;
