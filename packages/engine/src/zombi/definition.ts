import {
  type Catalog,
  decksInPlay,
  ZOMBI_MAX_HUMANS,
  type ZombiFacts,
  type ZombiSetup,
  zombiCardsOf,
} from '@shamble/schema';
import { type GameDefinition, joining, teamOfPlayers } from '../kernel/definition.ts';
import { itemAt } from '../kernel/piles.ts';
import { compileZombi } from './compile.ts';
import type { ZombiTypes } from './types.ts';

export function zombiCardsIn(setup: ZombiSetup, catalog: Catalog): ReadonlyMap<string, ZombiFacts> {
  return zombiCardsOf(decksInPlay(catalog, 'zombi', setup.decks));
}

export const zombi: GameDefinition<ZombiSetup, ZombiTypes> = {
  ...teamOfPlayers(ZOMBI_MAX_HUMANS, 1),
  hasHiddenHands: true,
  compile: compileZombi,
  probe(_, setup, catalog) {
    const cards = zombiCardsIn(setup, catalog);
    return {
      gauges({ things }) {
        const types = things.map(({ card }) => cards.get(card)?.type);
        return {
          zombies: types.filter((type) => type === 'zombie').length,
          survivors: types.filter((type) => type === 'character').length,
        };
      },
      hear(event, log) {
        if (event.kind === 'completed') log.reached(itemAt(event.goal.split('#'), 0));
      },
      lookBack({ entered }, log) {
        for (const card of entered) log.used(card);
      },
    };
  },
  decks: (setup, catalog) => decksInPlay(catalog, 'zombi', setup.decks),
  withDeck: (setup, deck) =>
    setup.decks ? { ...setup, decks: joining(setup.decks, deck) } : setup,
};
