import type { DiceSetup } from '@shamble/schema';
import { sum } from '@shamble/schema/internal';
import { type GameDefinition, teamOfPlayers } from '../kernel/definition.ts';
import { compileDice } from './compile.ts';
import type { DiceTypes } from './types.ts';

export const whenZombiesAttack: GameDefinition<DiceSetup, DiceTypes> = {
  ...teamOfPlayers(24),
  compile: compileDice,
  probe: () => ({
    gauges: ({ players }) => ({
      zombies: sum(players.map(({ mob }) => mob)),
      survivors: players.filter(({ status }) => status !== 'dead').length,
    }),
  }),
  decks: () => [],
  withDeck: (setup) => setup,
};
