import { dangerLevels, decksInPlay, type ZombiFacts, zombiCardsOf } from '@shamble/schema';
import { sum } from '@shamble/schema/internal';
import type { GameTypes } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import type { Subject } from '../replay/replay.ts';
import type { DiceTypes } from '../when-zombies-attack/types.ts';
import type { ZombiTypes } from '../zombi/types.ts';
import { teamLevel } from '../zombicide/core/survivors/experience.ts';
import { totalOf, wholeHorde } from '../zombicide/core/zombies/horde.ts';
import type { ZombicideGame } from '../zombicide/game.ts';
import type { ZombicideTypes } from '../zombicide/model/protocol.ts';
import type { HordeTypes } from '../zombie-horde/types.ts';

/** What a probe can report of one game. A goal or a use counts only the first time. */
export interface ProbeLog {
  reached(goal: string | number): void;
  used(ruleOrCard: string | number): void;
  died(cause: string, zone: string): void;
}

/** What is worth measuring in one of the games. */
export interface Probe<G extends GameTypes> {
  /** Whole numbers that say how the game stands. */
  gauges(world: G['world']): Record<string, number>;
  hear?(event: G['event'], notebook: ProbeLog): void;
  lookBack?(world: G['world'], notebook: ProbeLog): void;
}

export function zombicideProbe(game: ZombicideGame): Probe<ZombicideTypes> {
  return {
    gauges: ({ table }) => ({
      zombies: totalOf(wholeHorde(table)),
      survivors: table.survivors.filter((one) => !one.companion && one.status !== 'dead').length,
      [itemAt(dangerLevels, teamLevel(game.sceneOf(table)))]: 1,
    }),
    hear(event, notebook) {
      if (event.kind === 'goal-reached') notebook.reached(event.goal);
      else if (event.kind === 'rule-fired') notebook.used(event.index);
      else if (event.kind === 'died') notebook.died(event.cause, event.at);
    },
  };
}

export const diceProbe: Probe<DiceTypes> = {
  gauges: ({ players }) => ({
    zombies: sum(players.map(({ mob }) => mob)),
    survivors: players.filter(({ status }) => status !== 'dead').length,
  }),
};

export const hordeProbe: Probe<HordeTypes> = {
  gauges: ({ battlefield, survivors, library }) => ({
    zombies: battlefield.filter(({ isCreature }) => isCreature).length,
    survivors: survivors.filter(({ isAlive }) => isAlive).length,
    life: sum(survivors.map(({ isAlive, life }) => (isAlive ? life : 0))),
    library: library.length,
  }),
};

/** The Zombi cards that a subject is played with. The other games have none. */
export function zombiCardsIn({ content, catalog }: Subject): ReadonlyMap<string, ZombiFacts> {
  const isZombi = content.kind === 'setup' && content.game === 'zombi';
  return zombiCardsOf(isZombi ? decksInPlay(catalog, 'zombi', content.decks) : []);
}

export function zombiProbe(cards: ReadonlyMap<string, ZombiFacts>): Probe<ZombiTypes> {
  return {
    gauges({ things }) {
      const types = things.map(({ card }) => cards.get(card)?.type);
      return {
        zombies: types.filter((type) => type === 'zombie').length,
        survivors: types.filter((type) => type === 'character').length,
      };
    },
    hear(event, notebook) {
      if (event.kind === 'completed') notebook.reached(itemAt(event.goal.split('#'), 0));
    },
    lookBack({ entered }, notebook) {
      for (const card of entered) notebook.used(card);
    },
  };
}
