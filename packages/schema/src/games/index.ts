import { type Deck, featureDeckTypes } from '../kinds/deck.ts';
import type { Mission } from '../kinds/mission.ts';
import type { Setup } from '../kinds/setup.ts';
import { type GameId, gameIds } from './ids.ts';

/** A game's first type of deck is its usual one. */
const DECK_TYPES: Readonly<Record<GameId, readonly Deck['type'][]>> = {
  zombicide: ['equipment', 'spawn', ...featureDeckTypes],
  'when-zombies-attack': [],
  zombi: ['zombi'],
  'zombie-horde': ['horde'],
};

export function gameOf(content: Mission | Setup): GameId {
  return content.kind === 'mission' ? 'zombicide' : content.game;
}

/** The game that plays a type of deck. A plain deck has none. */
export function gameOfDeck(type: Deck['type']): GameId | undefined {
  return gameIds.find((game) => DECK_TYPES[game].includes(type));
}

export const deckTypes: readonly Deck['type'][] = [...Object.values(DECK_TYPES).flat(), 'plain'];
