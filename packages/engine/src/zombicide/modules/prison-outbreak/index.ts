export { switches } from './switches.ts';
