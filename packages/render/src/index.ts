export { type Art, readArt } from './art/art.ts';
export * from './board/index.ts';
export * from './cards/index.ts';
export { narratorFor, outcomeText, seatName } from './games/index.ts';
export { type Language, languageNamed, languageOf, type MessageKey } from './languages/index.ts';
export * from './narration/index.ts';
export * from './report/index.ts';
export * from './sentences/index.ts';
export * from './walkthrough/index.ts';
