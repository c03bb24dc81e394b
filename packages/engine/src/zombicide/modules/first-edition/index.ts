import type { ModuleMaker } from '../../model/module.ts';
import { friendlyFire } from './friendly-fire.ts';
import { woundCards } from './wound-cards.ts';
import { zombieWays } from './zombie-ways.ts';

export const firstEdition: ModuleMaker = () => [woundCards, friendlyFire, zombieWays];
