export { pointsName } from './game-names.ts';
export { zombicideNarrator } from './narrator.ts';
