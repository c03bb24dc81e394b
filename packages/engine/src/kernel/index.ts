export {
  askBot,
  type Bot,
  DECISIONS_PER_ROUND_CAP,
  DEFAULT_ROUND_CAP,
  type Game,
  playOut,
  randomBot,
} from './bot.ts';
export { Chance } from './chance.ts';
export { checkConformance } from './conformance.ts';
export type {
  Answer,
  Decision,
  GameEvent,
  GameTypes,
  Outcome,
  Play,
  Refusal,
  RuleId,
  Rules,
  Seat,
  State,
  Viewer,
} from './contract.ts';
export * from './engine.ts';
export * from './errors.ts';
export { fingerprint } from './hash.ts';
export * from './match.ts';
