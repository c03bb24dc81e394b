export type * from './narrator.ts';
export { playerAt } from './player-names.ts';
export * from './when-zombies-attack/index.ts';
export * from './zombi/index.ts';
export * from './zombicide/index.ts';
export * from './zombie-horde/index.ts';
