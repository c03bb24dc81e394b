import { builtInLibrary } from '@shamble/packs';
import { contentsOf, type DiceSetup } from '@shamble/schema';

export const diceSetups: DiceSetup[] = contentsOf([...builtInLibrary.values()], 'setup').filter(
  (setup) => setup.game === 'when-zombies-attack',
);
