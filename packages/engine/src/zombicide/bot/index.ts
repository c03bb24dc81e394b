export { referenceBot } from './reference-bot.ts';
