import type { Feature, ModuleMaker } from '../../model/module.ts';
import { CAR_DAMAGE, friendlyFire } from './friendly-fire.ts';
import { woundCards } from './wound-cards.ts';
import { zombieWays } from './zombie-ways.ts';

const modules: ModuleMaker = () => [woundCards, friendlyFire, zombieWays];

export const firstEdition: Feature = {
  modules,
  opens: () => [{ change: { kind: 'hits', by: 'car', damage: CAR_DAMAGE }, needs: 'car' }],
};
