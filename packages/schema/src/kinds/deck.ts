import * as z from 'zod';
import { equipmentDeck } from '../decks/equipment.ts';
import { plainDeck } from '../decks/plain.ts';
import { spawnDeck } from '../decks/spawn.ts';
import { featureEntries } from '../features/index.ts';
import { zombiDeck } from '../games/zombi/index.ts';
import { hordeDeck } from '../games/zombie-horde/index.ts';

export const deck = z.discriminatedUnion('type', [
  equipmentDeck,
  spawnDeck,
  ...featureEntries('decks'),
  zombiDeck,
  hordeDeck,
  plainDeck,
]);
export type Deck = z.infer<typeof deck>;

export type DeckOf<Type extends Deck['type']> = Extract<Deck, { type: Type }>;

export const featureDeckTypes: readonly Deck['type'][] = featureEntries('decks').map(
  ({ shape }) => shape.type.value,
);
