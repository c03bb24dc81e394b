import { InvalidArgumentError, Option } from 'commander';

/** A commander parser for a whole number within bounds. */
export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function commaList(text: string): string[] {
  const items = text.split(',').map((item) => item.trim());
  if (items.every(Boolean)) return items;
  throw new InvalidArgumentError('Give names with commas between them.');
}

export function jobsOption(): Option {
  const description = 'how many cores to use (default: all, if there is enough to do)';
  return new Option('--jobs <J>', description).argParser(wholeNumber(1, 256));
}

/** A `--format` option. The first of the formats is the default. */
export function formatOption(description: string, formats: readonly string[]): Option {
  return new Option('--format <format>', description).choices(formats).default(formats[0]);
}
