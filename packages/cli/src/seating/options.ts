import { contentSchemas, type Seating } from '@shamble/schema';
import { UsageError } from '../exit.ts';
import { commaList, wholeNumber } from '../options.ts';

/** The flags of `play` and `simulate` that say who plays, and by which optional rules. */
export interface SeatingOptions {
  survivors?: number | string[];
  players?: number;
  zombivors?: string[];
  modes?: string[];
  clock?: number;
  achievements?: string[];
}

export const ZOMBICIDE_FLAGS = [
  'survivors',
  'zombivors',
  'modes',
  'clock',
  'achievements',
] as const;
export const SEATING_FLAGS = ['players', ...ZOMBICIDE_FLAGS] as const;
export const MOST_SEATS = 24;

export function sizeOrNames(text: string): number | string[] {
  return /^-?\d/.test(text) ? wholeNumber(1, MOST_SEATS)(text) : commaList(text);
}

export function seatingOf(options: SeatingOptions): Seating {
  const given = SEATING_FLAGS.flatMap((flag) =>
    options[flag] === undefined ? [] : [[flag, options[flag]]],
  );
  const { data, error } = contentSchemas.replay.shape.seating.safeParse(Object.fromEntries(given));
  if (data) return data;
  const [issue] = error.issues;
  throw new UsageError(`--${String(issue?.path[0])} is not valid. ${issue?.message}`);
}
