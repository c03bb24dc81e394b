import { chapterOf, checkAchievements } from '@shamble/engine';
import { type Campaign, type Progress, parseContent } from '@shamble/schema';

export { savedText } from '@shamble/schema/saved-text';

/** Throws an error that says why a file is not a saved game of this campaign. */
export function readProgress(
  input: string | Uint8Array,
  fileName: string,
  campaign: Campaign,
): Progress {
  const progress = parseContent(input, fileName);
  if (progress.kind !== 'progress')
    throw new Error(`${fileName} is of kind \`${progress.kind}\`, not a saved campaign.`);
  if (progress.of.id !== campaign.id)
    throw new Error(`${fileName} is a game of ${progress.title}, not of ${campaign.title}.`);
  chapterOf(campaign, progress.mission);
  checkAchievements(progress.achievements, campaign);
  return progress;
}
