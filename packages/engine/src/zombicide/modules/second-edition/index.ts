import type { Feature, ModuleMaker } from '../../model/module.ts';
import { abominations } from './abominations.ts';
import { cars, ramming } from './cars.ts';
import { crates, cratesToTake } from './crates.ts';
import { darkness } from './darkness.ts';
import { friendlyFire } from './friendly-fire.ts';
import { kids, oneDeathLoses, survivors } from './survivors.ts';
import { zombieWays } from './zombie-ways.ts';

const modules: ModuleMaker = (plan) => [
  survivors,
  ...(plan.modes.has('ko') ? [] : [oneDeathLoses]),
  kids,
  darkness,
  friendlyFire,
  zombieWays,
  abominations,
  cars,
  ...crates(plan),
];

export const secondEdition: Feature = {
  modules,
  opens: (scene) => [ramming, ...cratesToTake(scene)],
};
