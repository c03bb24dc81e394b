import type { Study } from '@shamble/engine';
import { range } from '@shamble/schema/internal';
import { InvalidArgumentError } from 'commander';
import { commaList, wholeNumber } from '../options.ts';
import { MOST_SEATS, type SeatingOptions } from '../seating/options.ts';
import type { Shard } from '../validate/shard.ts';

/** What settles the games of a run, apart from its files. */
export interface Settings
  extends SeatingOptions,
    Pick<Study, 'bot' | 'seed' | 'roundCap' | 'sweep'> {
  games: number;
}

/** Percentages. */
export interface WinRates {
  least: number;
  most: number;
}

export interface SimulateOptions extends Settings {
  deck?: string;
  compare?: string;
  expectWinRate?: WinRates;
  jobs?: number;
  shard?: Shard;
  merge?: string[];
  format: 'pretty' | 'json' | 'html';
  html?: string;
  saveReplays?: string;
  force?: boolean;
}

export function parseSizes(text: string): number[] {
  const sizes = commaList(text).flatMap((part) => {
    const [from = 0, to = from, extra] = part.split('-').map(wholeNumber(1, MOST_SEATS));
    if (to < from || extra)
      throw new InvalidArgumentError('Write a range as LOW-HIGH, such as 4-8.');
    return range(from, to);
  });
  return [...new Set(sizes)].sort((a, b) => a - b);
}

export function parseWinRates(text: string): WinRates {
  const [, low, high] = /^(\d+(?:\.\d+)?)%?-(\d+(?:\.\d+)?)%?$/.exec(text) ?? [];
  const rates = { least: Number(low), most: Number(high) };
  if (rates.least <= rates.most && rates.most <= 100) return rates;
  throw new InvalidArgumentError('Give two percentages, the lower first, such as 30-70.');
}
