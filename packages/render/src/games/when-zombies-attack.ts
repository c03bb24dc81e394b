import type { DiceSetup } from '@shamble/schema';
import { diceNarrator } from '../narration/when-zombies-attack/index.ts';
import type { GameWording } from './wording.ts';

export const whenZombiesAttack: GameWording<DiceSetup> = {
  member: 'player',
  titles: { neverFired: 'Rules that never fired', unenforced: 'Cards not enforced' },
  narrator: () => diceNarrator(),
  note: () => 'The bot plays every seat. A game is won if anyone escapes.',
};
