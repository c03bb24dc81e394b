import { InvalidArgumentError } from 'commander';
import { wholeNumber } from '../options.ts';

export interface Shard {
  index: number;
  count: number;
}

const MOST_SHARDS = 10_000;

export function parseShard(text: string): Shard {
  const [, index, count] = /^(\d+)\/(\d+)$/.exec(text) ?? [];
  if (!index || !count) throw new InvalidArgumentError('Write it as I/N, such as 2/4.');
  const total = wholeNumber(1, MOST_SHARDS)(count);
  return { index: wholeNumber(1, total)(index), count: total };
}

/** Deals the files out in turn by name, so the order of the command line does not matter. */
export function takeShard<T extends { path: string }>(files: readonly T[], shard: Shard): T[] {
  return files
    .toSorted((a, b) => (a.path < b.path ? -1 : 1))
    .filter((_, position) => position % shard.count === shard.index - 1);
}
