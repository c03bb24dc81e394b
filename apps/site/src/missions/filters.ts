import { difficulties, type Mission } from '@shamble/schema';
import { spelledOut } from '../lib/words.ts';

export interface Listed {
  pack: { id: string; name: string };
  mission: Pick<Mission, 'difficulty' | 'minutes' | 'survivors'>;
}

interface Option {
  value: string;
  label: string;
  fits(listed: Listed): boolean;
}

export interface Filter {
  /** Its name in the address. */
  name: string;
  label: string;
  options: Option[];
}

const LENGTHS = [45, 60, 90, 120, 180];
const USUAL_LARGEST_TEAM = 12;

/** The filters for some missions. An option that none of them fits is left out. */
export function filtersFor(all: readonly Listed[]): Filter[] {
  const packs = new Map(all.map(({ pack }) => [pack.id, pack.name]));
  const largestTeam = Math.max(
    USUAL_LARGEST_TEAM,
    ...all.map(({ mission }) => mission.survivors.min),
  );
  const filters: Filter[] = [
    {
      name: 'game',
      label: 'Game',
      options: [...packs].map(([value, label]) => ({
        value,
        label,
        fits: ({ pack }) => pack.id === value,
      })),
    },
    {
      name: 'difficulty',
      label: 'Difficulty',
      options: difficulties.map((value) => ({
        value,
        label: spelledOut(value),
        fits: ({ mission }) => mission.difficulty === value,
      })),
    },
    { name: 'minutes', label: 'Length', options: LENGTHS.map(lengthOption) },
    {
      name: 'survivors',
      label: 'Survivors',
      options: Array.from({ length: largestTeam }, (_, index) => teamOption(index + 1)),
    },
  ];
  return filters.map((filter) => ({
    ...filter,
    options: filter.options.filter(({ fits }) => all.some(fits)),
  }));
}

/** A mission with a range of lengths fits only if its longest does. */
function lengthOption(limit: number): Option {
  return {
    value: String(limit),
    label: `Up to ${limit} min`,
    fits: ({ mission: { minutes } }) =>
      ((typeof minutes === 'object' ? minutes.max : minutes) ?? Number.POSITIVE_INFINITY) <= limit,
  };
}

function teamOption(size: number): Option {
  return {
    value: String(size),
    label: String(size),
    fits: ({ mission: { survivors } }) => survivors.min <= size && size <= (survivors.max ?? size),
  };
}

/** The options that a mission fits, as `name:value`. */
export function optionsFitting(listed: Listed, filters: readonly Filter[]): string[] {
  return filters.flatMap(({ name, options }) =>
    options.filter(({ fits }) => fits(listed)).map(({ value }) => `${name}:${value}`),
  );
}

/** The filtering is CSS, so that it works without script. With no box ticked, boxes don't count. */
export function filteringCss(filters: readonly Filter[], boxes: readonly string[]): string {
  const hidden = [
    ...filters.flatMap(({ name, options }) =>
      options.map(
        ({ value }) =>
          `form:has([name=${name}] [value="${value}"]:checked) ~ * [data-fits]:not([data-fits~="${name}:${value}"])`,
      ),
    ),
    ...boxes.map(
      (box) =>
        `form:has([name=box]:checked):has([name=box][value="${box}"]:not(:checked)) ~ * [data-needs~="${box}"]`,
    ),
  ];
  return `${hidden.join(',')}{display:none}`;
}
