import type { HordeSetup } from '@shamble/schema';
import { sum } from '@shamble/schema/internal';
import { type GameDefinition, teamOfPlayers } from '../kernel/definition.ts';
import { compileHorde, hordeDeckFor } from './compile.ts';
import type { HordeTypes } from './types.ts';

export const zombieHorde: GameDefinition<HordeSetup, HordeTypes> = {
  ...teamOfPlayers(10),
  compile: compileHorde,
  probe: () => ({
    gauges: ({ battlefield, survivors, library }) => ({
      zombies: battlefield.filter(({ isCreature }) => isCreature).length,
      survivors: survivors.filter(({ isAlive }) => isAlive).length,
      life: sum(survivors.map(({ isAlive, life }) => (isAlive ? life : 0))),
      library: library.length,
    }),
  }),
  decks: (setup, catalog) => [hordeDeckFor(setup, catalog)],
  withDeck: (setup, { id }) => ({ ...setup, deck: id }),
};
