export { botMoves, type Span } from './bot-moves.ts';
export { interludeLines, nameIn, sheetLines, standInLines } from './campaign-lines.ts';
export { CampaignSession, type CampaignSource, type NextStep } from './campaign-session.ts';
export { GameSession, type GameStart } from './game-session.ts';
export { ABANDONED_HEADING, divergenceText } from './notices.ts';
export { checkReplay, type ReplayCheck } from './replay-check.ts';
export { Session } from './session.ts';
export * from './table-campaign.ts';
