import type { ModuleMaker } from '../../model/module.ts';

export const toxic: ModuleMaker = () => [];

export const zombivors: ModuleMaker = () => [];

export const barricades: ModuleMaker = () => [];

export const rubble: ModuleMaker = () => [];

export const ultrared: ModuleMaker = () => [];

export const stashing: ModuleMaker = () => [];

export const largeTeams: ModuleMaker = () => [];
