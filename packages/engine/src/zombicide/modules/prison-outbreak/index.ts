import type { ModuleMaker } from '../../model/module.ts';

export const switches: ModuleMaker = () => [];

export const berserkers: ModuleMaker = () => [];
