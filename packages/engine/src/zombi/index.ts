export { compileZombi } from './compile.ts';
export { zombiCardsIn } from './definition.ts';
export { ZombiScene } from './scene.ts';
export type { ZombiTypes } from './types.ts';
export { ZOMBIE_SEAT as ZOMBI_PLAYER_SEAT } from './world.ts';
