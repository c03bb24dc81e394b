import type { ModuleMaker } from '../../model/module.ts';

export const allOut: ModuleMaker = () => [];

export const night: ModuleMaker = () => [];

export const campaign: ModuleMaker = () => [];

export { catacombs } from './catacombs/index.ts';
export { guillotine } from './guillotine.ts';
export { ko } from './ko.ts';
export { trapdoors } from './trapdoors.ts';
export { trees } from './trees.ts';
