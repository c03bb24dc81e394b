import type { Bot } from '../kernel/bot.ts';
import { itemAt } from '../kernel/piles.ts';
import { rivals } from './turns.ts';
import type { DiceTypes } from './types.ts';

/** Races to be first: it rolls all it may, and hands each die to the rival nearest to safety. */
export const diceBot: Bot<DiceTypes> = {
  choose({ view, decision, options }) {
    const mobOf = (seat: number): number => itemAt(view.players, seat).mob;
    switch (decision.kind) {
      case 'roll':
        return itemAt(options, 0);
      case 'pass': {
        // A die in the Q-zone could come back in its own outbreak.
        const [leader] = rivals(view).sort((a, b) => mobOf(a) - mobOf(b));
        return leader === undefined ? itemAt(options, 0) : { kind: 'pass', dice: 1, to: leader };
      }
      case 'rescue':
        // The last Dead Zombie is its own guard against being eaten.
        return { kind: itemAt(view.players, decision.seat).graveyard > 1 ? 'rescue' : 'refuse' };
    }
  },
};
