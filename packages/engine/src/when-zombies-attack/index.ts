export { compileDice } from './compile.ts';
export type {
  DiceAnswer,
  DiceDecision,
  DiceEvent,
  DiceFace,
  DiceTypes,
  DiceWorld,
} from './types.ts';
