import * as z from 'zod';
import { setupGame, setupKeys } from '../setup.ts';

export const diceSetup = z.strictObject({ ...setupKeys, game: setupGame('when-zombies-attack') });
