export { branchesAfter, chapterOf, checkAchievements } from './chapters.ts';
export * from './missions.ts';
export * from './progress.ts';
export * from './roster.ts';
export {
  addCxp,
  claimReward,
  passesKeepRoll,
  type Reward,
  rewardsDue,
  rewardsOnOffer,
  type SheetRules,
} from './sheets.ts';
