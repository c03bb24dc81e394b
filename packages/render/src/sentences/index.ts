export { abilitySentence } from './abilities.ts';
export { conditionsClause } from './conditions.ts';
export { effectsSentence } from './effects.ts';
export { goalSentence } from './goals.ts';
export { type Names, namesIn } from './names.ts';
export { missionSheet } from './sheet/mission-sheet.ts';
export type * from './sheet/sheet.ts';
export { ruleSentence } from './special-rules.ts';
