export {
  addCxp,
  claimReward,
  passesKeepRoll,
  type Reward,
  rewardsDue,
  rewardsOnOffer,
  type SheetRules,
} from '../zombicide/modules/campaign/sheets.ts';
export {
  branchesAfter,
  branchesOf,
  chapterOf,
  checkAchievements,
  interludeFor,
} from './chapters.ts';
export * from './missions.ts';
export * from './progress.ts';
export * from './progress-problems.ts';
export * from './roster.ts';
