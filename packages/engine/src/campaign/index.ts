export {
  addCxp,
  claimReward,
  passesKeepRoll,
  type Reward,
  rewardsDue,
  rewardsOnOffer,
  type SheetRules,
} from '../zombicide/modules/campaign/sheets.ts';
export { branchesAfter, chapterOf, checkAchievements } from './chapters.ts';
export * from './missions.ts';
export * from './progress.ts';
export * from './roster.ts';
