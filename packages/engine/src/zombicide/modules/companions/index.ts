import type { ModuleMaker } from '../../model/module.ts';

export const companions: ModuleMaker = () => [];
