import { botNames } from '@shamble/engine';
import type { StoredResults } from '@shamble/render';
import { decodeText } from '@shamble/schema';
import * as z from 'zod';

const count = z.int().min(0);
const grid = z.record(z.string(), z.record(z.string(), z.number()));
const scores = z.looseObject({
  decisions: count,
  gained: count,
  conceded: count,
  endings: grid,
  firstGames: grid,
  goals: grid,
  gauges: grid,
  deaths: grid,
  used: grid,
});
const storedResults = z.object({
  bot: z.enum(botNames),
  seed: z.string(),
  roundCap: count.max(1000),
  contentHash: z.string(),
  rulesVersion: count,
  tally: z.tuple([scores]),
});

/** What a pack's `results/….json` holds. Nothing, if it is not as `shamble results` writes it. */
export function readResults(input: string | Uint8Array | undefined): StoredResults | undefined {
  try {
    return storedResults.parse(JSON.parse(decodeText(input ?? '').text));
  } catch {
    return undefined;
  }
}
