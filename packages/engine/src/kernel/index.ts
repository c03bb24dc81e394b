export * from './bot.ts';
export { Chance, type ChanceState } from './chance.ts';
export * from './conformance.ts';
export type * from './contract.ts';
export * from './engine.ts';
export * from './errors.ts';
export { fingerprint } from './hash.ts';
export * from './match.ts';
