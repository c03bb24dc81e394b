export { zombicideNarrator } from './narrator.ts';
