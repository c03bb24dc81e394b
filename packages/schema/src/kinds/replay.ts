import * as z from 'zod';
import { format, kind } from '../common/header.ts';
import { answer, seating } from '../common/play.ts';
import { prose } from '../common/values.ts';

const round = z.strictObject({
  round: z.int().min(0).describe('Its number. Round 0 is the set-up.'),
  answers: z.array(answer).default([]).describe('The answers given, in order.'),
  hash: z.string().describe('A fingerprint of the state after them.'),
  log: z
    .array(z.string())
    .default([])
    .describe('What an onlooker saw happen, to read even when the rules have changed.'),
});

/** The course of one game, apart from what was played. */
export const recording = z.strictObject({
  rules: z.int().describe("The version of the game's rules in the engine."),
  generator: z.literal('xoshiro128**').describe('The algorithm behind dice and shuffles.'),
  seed: z.string().describe('The seed of all chance.'),
  result: z.enum(['won', 'lost']).optional().describe('How it ended, if it has.'),
  cause: z.string().optional().describe('Why it ended so.'),
  rounds: z.array(round).min(1).describe('The game, round by round.'),
});
export type Recording = z.infer<typeof recording>;

export const carriedPacks = z
  .array(
    z.strictObject({
      manifest: z.string().describe('The text of its `pack.yaml`.'),
      files: z
        .record(z.string(), z.string())
        .describe('The texts of its tiles, decks, survivors, skills and zombies, by path.'),
    }),
  )
  .describe('The packs in use that are not built in.');
export type CarriedPacks = z.infer<typeof carriedPacks>;

/** A recorded game. One that has not ended is a saved game. */
export const replay = z.strictObject({
  format,
  kind: kind('replay'),
  title: prose.describe('The title of the mission or set-up.'),
  of: z
    .strictObject({
      id: z.string().describe('Its id.'),
      pack: z.string().optional().describe('Its pack, if it has one.'),
      hash: z.string().describe('A fingerprint of all the content that the game used.'),
      source: z.string().optional().describe('Its text, where it is not built in.'),
      packs: carriedPacks.optional(),
    })
    .describe('The mission or set-up that was played.'),
  seating: seating.default({}),
  ...recording.shape,
});
export type Replay = z.infer<typeof replay>;
