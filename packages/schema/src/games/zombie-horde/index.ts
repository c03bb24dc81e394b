export * from './deck.ts';
export {
  type HordeAbility,
  type HordeEffect,
  type HordeMoment,
  hordeEffectWords,
} from './effects.ts';
export { type HordeSetup, hordeSetup } from './setup.ts';
