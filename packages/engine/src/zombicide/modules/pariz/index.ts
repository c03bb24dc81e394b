import type { ModuleMaker } from '../../model/module.ts';

export const allOut: ModuleMaker = () => [];

export const trees: ModuleMaker = () => [];

export const guillotine: ModuleMaker = () => [];

export const trapdoors: ModuleMaker = () => [];

export const catacombs: ModuleMaker = () => [];

export const ko: ModuleMaker = () => [];

export const night: ModuleMaker = () => [];

export const campaign: ModuleMaker = () => [];
