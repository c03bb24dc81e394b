import { contentSchemas, type Seating } from '@shamble/schema';
import { InvalidArgumentError } from 'commander';
import { UsageError } from '../exit.ts';
import { wholeNumber } from '../options.ts';

export interface PlayOptions {
  seed?: string;
  survivors?: number | string[];
  players?: number;
  zombivors?: string[];
  modes?: string[];
  clock?: number;
  achievements?: string[];
  mission?: string;
  bots?: string[];
  /** `false` with `--no-save`. */
  save?: string | false;
  force?: boolean;
}

export const MOST_SEATS = 24;

export function commaList(text: string): string[] {
  const items = text.split(',').map((item) => item.trim());
  if (items.every(Boolean)) return items;
  throw new InvalidArgumentError('Give names with commas between them.');
}

export function sizeOrNames(text: string): number | string[] {
  return /^-?\d/.test(text) ? wholeNumber(1, MOST_SEATS)(text) : commaList(text);
}

export function seatingOf(options: PlayOptions): Seating {
  const { survivors, players, zombivors, modes, clock, achievements } = options;
  const given = Object.entries({
    survivors,
    players,
    zombivors,
    modes,
    clock,
    achievements,
  }).filter(([, value]) => value !== undefined);
  const { data, error } = contentSchemas.replay.shape.seating.safeParse(Object.fromEntries(given));
  if (data) return data;
  const [issue] = error.issues;
  throw new UsageError(`--${String(issue?.path[0])} is not valid. ${issue?.message}`);
}
