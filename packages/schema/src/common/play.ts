import * as z from 'zod';
import { mode } from '../mission/scenario.ts';
import { campaignSeating } from './sheets.ts';
import { id, whole } from './values.ts';

export const answer = z
  .object({ kind: z.string().describe('What is done, such as `move`.') })
  .catchall(z.union([z.string(), z.number(), z.boolean()]))
  .describe('An answer to a decision, such as `{ kind: move, to: B2 }`.');

export const seating = z
  .strictObject({
    players: whole(1, 24).optional().describe('The number of players.'),
    survivors: z
      .union([whole(1, 24), z.array(id).min(1).max(24)])
      .optional()
      .describe('In Zombicide: the size of the team, or its members.'),
    zombivors: z.array(id).optional().describe('The members who start as Zombivors.'),
    clock: whole(0, 23)
      .optional()
      .describe('The starting hour, in place of any that the mission gives.'),
    modes: z.array(mode).optional().describe("Optional rules, on top of the mission's."),
    achievements: z.array(id).optional().describe('The campaign achievements that the team has.'),
    campaign: campaignSeating.optional(),
  })
  .describe('What the players settled before the game.');
export type Seating = z.infer<typeof seating>;
