export { berserkers } from './berserkers.ts';
export { switches } from './switches.ts';
