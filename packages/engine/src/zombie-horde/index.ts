export { hordeCardsByHand } from './cards.ts';
export { compileHorde, hordeDeckFor } from './compile.ts';
export { hordeModelNote } from './model.ts';
export type {
  HordeAnswer,
  HordeDecision,
  HordeEvent,
  HordeGroup,
  HordeTypes,
  HordeView,
  HordeZone,
} from './types.ts';
export { countsCompletedRounds, hordeWaves } from './waves.ts';
