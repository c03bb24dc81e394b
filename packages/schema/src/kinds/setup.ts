import * as z from 'zod';
import { diceSetup } from '../games/when-zombies-attack/index.ts';
import { zombiSetup } from '../games/zombi/index.ts';
import { hordeSetup } from '../games/zombie-horde/index.ts';

export const setup = z.discriminatedUnion('game', [diceSetup, zombiSetup, hordeSetup]);
export type Setup = z.infer<typeof setup>;
