import type { Progress } from '@shamble/schema';
import type { CampaignData, Named } from './data.ts';

/** A sheet may hold what the site's packs no longer have. It is kept, and goes by its id. */
export function nameIn(list: readonly Named[], id: string): string {
  return list.find((each) => each.id === id)?.name ?? id;
}

/** Throws an error that says so if the site lacks the campaign. */
export function campaignOf({ of, title }: Progress, all: readonly CampaignData[]): CampaignData {
  const namesakes = all.filter(({ campaign }) => campaign.id === of.id);
  const found = namesakes.find(({ pack }) => pack === of.pack) ?? namesakes[0];
  if (found) return found;
  throw new Error(`It is a game of ${title}, and this site does not have that campaign.`);
}
