export { compileDice } from './compile.ts';
export type { DiceAnswer, DiceEvent, DiceFace, DiceTypes, DiceWorld } from './types.ts';
