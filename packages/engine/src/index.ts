export * from './examples/index.ts';
export * from './games.ts';
export * from './kernel/index.ts';
export * from './replay/index.ts';
export * from './when-zombies-attack/index.ts';
export * from './zombi/index.ts';
export * from './zombicide/index.ts';
export * from './zombie-horde/index.ts';
