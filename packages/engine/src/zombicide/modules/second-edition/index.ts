import type { ModuleMaker } from '../../model/module.ts';

export const secondEdition: ModuleMaker = () => [];
