import {
  EMPTY_TALLY,
  fingerprint,
  mergeTallies,
  type Simulation,
  type Tally,
} from '@shamble/engine';
import { withSortedKeys } from '@shamble/schema/internal';
import { UsageError } from '../exit.ts';
import { readBounded } from '../files/read.ts';
import type { Shard } from '../validate/shard.ts';
import type { Settings } from './options.ts';
import type { Games } from './worker.ts';

const LARGEST_FILE = 50_000_000;

/** What a shard's JSON holds for `--merge`, beside its own report. */
interface ShardRecord extends Shard {
  settings: Settings;
  /** A fingerprint of the content and rules that were played. */
  played: string;
  tally: Tally;
}

export interface ReadShard extends ShardRecord {
  path: string;
}

/** Deals the games out in turn. */
export function gamesOf(total: number, { index, count }: Shard = { index: 1, count: 1 }): Games {
  return { first: index, step: count, count: Math.floor((total - index) / count) + 1 };
}

function playedBy({ variants }: Simulation): string {
  return fingerprint(
    variants.map(({ game: { engine } }) => [engine.contentHash(), engine.rules.version]),
  );
}

export function shardRecord(
  shard: Shard,
  { games, seed, bot, roundCap, sweep }: Settings,
  simulation: Simulation,
  tally: Tally,
): unknown {
  const settings = { games, seed, bot, roundCap, sweep, ...simulation.main.subject.seating };
  // The order of a tally's keys depends on which worker finished first.
  const record = { ...shard, settings, played: playedBy(simulation), tally: withSortedKeys(tally) };
  return { ...record, check: fingerprint(record) };
}

function recordIn(text: string): ShardRecord | undefined {
  try {
    const { check, ...record } = JSON.parse(text).shard;
    return fingerprint(record) === check ? record : undefined;
  } catch {
    return undefined;
  }
}

export function readShard(path: string): ReadShard {
  const record = recordIn(new TextDecoder().decode(readBounded(path, LARGEST_FILE)));
  if (record) return { ...record, path };
  throw new UsageError(
    `${path} is not the whole, unedited JSON of a finished \`simulate --shard\`.`,
  );
}

/** The tally of a whole run, from each of its shards exactly once. */
export function mergeShards(shards: readonly ReadShard[], simulation: Simulation): Tally {
  const [first] = shards;
  const runOf = ({ settings, count }: ReadShard): string => fingerprint([settings, count]);
  const played = playedBy(simulation);
  for (const shard of shards) {
    if (first && runOf(shard) !== runOf(first)) {
      throw new UsageError(`${first.path} and ${shard.path} are shards of different runs.`);
    }
    if (shard.played !== played) {
      throw new UsageError(
        `${shard.path} was played with other content or rules. Give --merge the same file, --deck and --compare as the shards had.`,
      );
    }
  }
  const count = first?.count ?? 0;
  for (let index = 1; index <= count; index++) {
    const copies = shards.filter((shard) => shard.index === index).length;
    if (copies === 1) continue;
    const fault = copies === 0 ? 'is missing' : 'is given more than once';
    throw new UsageError(`Shard ${index}/${count} ${fault}.`);
  }
  return shards.map(({ tally }) => tally).reduce(mergeTallies, EMPTY_TALLY);
}
