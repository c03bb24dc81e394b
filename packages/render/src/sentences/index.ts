export { changesPlay, numbersMissing, tokensSpokenFor } from './authors-words.ts';
export { goalLogic } from './goals.ts';
export type { Names } from './names.ts';
export { namesIn } from './names-in.ts';
export { percent } from './percent.ts';
export { clockTime } from './sheet/facts.ts';
export { missionSheet } from './sheet/mission-sheet.ts';
export type { MissionSheet, SheetGoal, SheetRule } from './sheet/sheet.ts';
export { ruleLogic, ruleSentence } from './special-rules.ts';
