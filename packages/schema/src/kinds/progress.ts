import * as z from 'zod';
import { format, kind } from '../common/header.ts';
import { survivorSheet } from '../common/sheets.ts';
import { id, prose, whole } from '../common/values.ts';
import { carriedPacks, end, endMarked, recording } from './replay.ts';

const attempt = z.strictObject({
  mission: id.describe('The mission.'),
  result: z.enum(['won', 'lost']).describe('How it ended.'),
  cause: z.string().optional().describe('Why it ended so.'),
  achievements: z
    .array(id)
    .optional()
    .describe("What the team had achieved on winning it, which decides the interlude's passages."),
});

const keepRoll = z.strictObject({
  after: whole(0).describe('How many missions had been played.'),
  survivor: id.describe('Who rolled.'),
  card: id.describe('For which card.'),
  dice: z.array(whole(1, 6)).describe('What the dice showed.'),
});

const team = z.array(survivorSheet).min(1).max(24);

const atTable = z.strictObject({
  team: team.describe('The sheets as the mission began. A defeat brings them back.'),
  achievements: z.array(id).default([]).describe('The achievements as it began.'),
  spent: z.record(id, whole(0, 100)).default({}).describe('The Bonus Actions spent, by survivor.'),
});

/** A saved campaign. */
export const progress = z.strictObject({
  format,
  kind: kind('progress'),
  'end-marked': endMarked,
  title: prose.describe('The title of the campaign.'),
  of: z
    .strictObject({
      id: id.describe('Its id.'),
      pack: id.optional().describe('Its pack, if it has one.'),
      file: z.string().optional().describe('The way from this file to it, if it is not built in.'),
    })
    .describe('The campaign that is being played.'),
  seed: z.string().describe('The seed from which each mission takes its own.'),
  players: whole(1, 24).optional().describe('The number of players.'),
  mission: id.describe('The mission that the team has come to.'),
  stage: z
    .enum(['to-play', 'at-a-fork', 'won', 'lost'])
    .describe(
      '`to-play`: that mission is next, or under way. `at-a-fork`: it is won, and the players must pick a branch. `won` or `lost`: the campaign ended with it.',
    ),
  team: team.describe("The team's sheets. That of a dead survivor stays until they are replaced."),
  dead: z
    .array(id)
    .default([])
    .describe('The survivors who have died, and cannot be played again.'),
  achievements: z.array(id).default([]).describe('What the team has achieved.'),
  history: z.array(attempt).default([]).describe('The missions played, from the first.'),
  'keep-rolls': z.array(keepRoll).optional().describe('The Keep rolls made on the campaign sheet.'),
  'at-table': atTable.optional().describe('The mission under way on a real table.'),
  game: recording
    .extend({ packs: carriedPacks.optional() })
    .optional()
    .describe('The mission under way. It was set up from the sheets as they stand here.'),
  end,
});
export type Progress = z.infer<typeof progress>;
