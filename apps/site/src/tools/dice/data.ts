import { contentsOf, type DiceSetup } from '@shamble/schema';
import { sitePacks } from '../library.ts';

export const diceSetups: DiceSetup[] = contentsOf(sitePacks('when-zombies-attack'), 'setup').filter(
  (setup) => setup.game === 'when-zombies-attack',
);
