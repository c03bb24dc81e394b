import type { ModuleMaker } from '../../model/module.ts';
import { abominations } from './abominations.ts';
import { cars } from './cars.ts';
import { crates } from './crates.ts';
import { darkness } from './darkness.ts';
import { friendlyFire } from './friendly-fire.ts';
import { kids, survivors } from './survivors.ts';
import { zombieWays } from './zombie-ways.ts';

export const secondEdition: ModuleMaker = (plan) => [
  survivors,
  kids,
  darkness,
  friendlyFire,
  zombieWays,
  abominations,
  cars,
  ...crates(plan),
];
