import * as z from 'zod';
import { flag, id, whole } from './values.ts';

const ids = z.array(id).max(100).default([]);

export const survivorSheet = z
  .strictObject({
    survivor: id.describe('Whose it is.'),
    cxp: whole(0).default(0).describe('Their campaign experience.'),
    'bonus-actions': whole(0, 100).default(0).describe('The Bonus Actions that they have earned.'),
    skills: ids.describe('The campaign skills that they have earned.'),
    kept: ids.describe('The cards that they kept from the last mission.'),
    unique: ids.describe('The Unique weapons in their care.'),
  })
  .describe("One survivor's campaign sheet.");
export type SurvivorSheet = z.infer<typeof survivorSheet>;

export const milestones = z
  .array(whole(1, 100))
  .max(100)
  .describe('The campaign experience at which rewards come.');

export const campaignSeating = z
  .strictObject({
    milestones: milestones.default([]),
    skills: ids.describe('The campaign skills to choose from.'),
    sheets: z.array(survivorSheet).max(24).default([]).describe('The sheets that are not blank.'),
    continued: flag('An earlier mission was won, so starting cards are chosen and not dealt.'),
  })
  .describe('What the mission takes in from a campaign. It turns CXP and Keep rolls on.');
export type CampaignSeating = z.infer<typeof campaignSeating>;
