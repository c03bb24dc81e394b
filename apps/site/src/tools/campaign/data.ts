import { findMission } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import {
  type Campaign,
  catalogFor,
  contentsOf,
  copiesByPile,
  type Provenance,
} from '@shamble/schema';

export interface Named {
  readonly id: string;
  readonly name: string;
  readonly provenance?: Provenance | undefined;
}

/** The campaign, and the names of all that a sheet can hold. */
export interface CampaignData {
  readonly pack: string;
  readonly campaign: Campaign;
  readonly missions: readonly Named[];
  readonly survivors: readonly Named[];
  readonly skills: readonly (Named & { text?: string | undefined })[];
  readonly cards: readonly (Named & {
    keep?: number | undefined;
    isUnique: boolean;
    isStarting: boolean;
  })[];
}

export function campaignDataOf(pack: string): CampaignData {
  const { packs, survivors, skills, cards } = catalogFor(builtInLibrary, [pack]);
  const campaign = contentsOf(packs, 'campaign').at(-1);
  if (!campaign) throw new Error(`${pack} has no campaign.`);
  return {
    pack,
    campaign,
    missions: campaign.chapters.map(({ mission: id }, index) => ({
      id,
      name: `${index + 1}. ${findMission(campaign, id, builtInLibrary, pack).content.title}`,
    })),
    survivors: [...survivors.values()].map(({ id, name }) => ({ id, name })),
    skills: [...skills.values()]
      .filter(({ id }) => campaign.sheet?.skills.includes(id))
      .map(({ id, name, text }) => ({ id, name, text })),
    cards: [...cards.values()]
      .map(({ id, name, keep, count }) => {
        const piles = copiesByPile(count).map(([pile]) => pile);
        return {
          id,
          name,
          keep,
          isUnique: piles.includes('unique'),
          isStarting: piles.includes('starting'),
        };
      })
      .sort((a, b) => a.name.localeCompare(b.name)),
  };
}
