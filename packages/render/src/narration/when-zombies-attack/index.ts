export { diceNarrator } from './narrator.ts';
