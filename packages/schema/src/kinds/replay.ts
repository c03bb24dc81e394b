import * as z from 'zod';
import { format, kind } from '../common/header.ts';
import { answer, seating } from '../common/play.ts';
import { prose } from '../common/values.ts';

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
    })
    .describe('The mission or set-up that was played.'),
  rules: z.int().describe("The version of the game's rules in the engine."),
  generator: z.literal('xoshiro128**').describe('The algorithm behind dice and shuffles.'),
  seed: z.string().describe('The seed of all chance.'),
  seating: seating.default({}),
  rounds: z
    .array(
      z.strictObject({
        answers: z.array(answer).describe('The answers given, in order.'),
        hash: z.string().describe('A fingerprint of the state after them.'),
        log: z
          .array(prose)
          .optional()
          .describe('What happened, to read when the rules have changed.'),
      }),
    )
    .describe('The game, round by round.'),
  result: z.enum(['won', 'lost']).optional().describe('How it ended, if it has.'),
});
export type Replay = z.infer<typeof replay>;
