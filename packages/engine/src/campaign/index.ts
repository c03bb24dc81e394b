export {
  addCxp,
  claimReward,
  passesKeepRoll,
  rewardsDue,
  rewardsOnOffer,
} from '../zombicide/modules/campaign/sheets.ts';
export { branchesAfter, branchesOf, checkAchievements, interludeFor } from './chapters.ts';
export { findMission, reportOf, setUpChapter } from './missions.ts';
export {
  type MissionReport,
  recordMission,
  startCampaign,
  takeBackDefeat,
  takeBranch,
} from './progress.ts';
export { type CampaignIds, idsInCampaign, problemsOfProgress } from './progress-problems.ts';
export * from './roster.ts';
