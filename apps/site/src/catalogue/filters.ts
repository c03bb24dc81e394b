import { difficulties, type Mission } from '@shamble/schema';
import { slug } from '@shamble/schema/internal';
import { languageName, spelledOut } from '../lib/words.ts';

/** All that the filters ask of a mission. */
export interface Listed {
  pack: { id: string; name: string };
  authors: { id: string; name: string }[];
  language: string;
  mission: Pick<Mission, 'difficulty' | 'minutes' | 'survivors' | 'tags'>;
}

interface Option {
  value: string;
  label: string;
}

export interface Filter {
  /** Its name in the address. */
  name: string;
  label: string;
  options: Option[];
}

interface FilterRule {
  label: string;
  /** The options under which a mission is shown. */
  optionsOf(listed: Listed): Option[];
  /** Without it, options come in the order of the missions. */
  order?: (a: Option, b: Option) => number;
}

const LENGTHS = [45, 60, 90, 120, 180];
const USUAL_LARGEST_TEAM = 12;

const byLabel = (a: Option, b: Option): number =>
  a.label.localeCompare(b.label, 'en', { numeric: true });
const rank = ({ value }: Option): number => (difficulties as readonly string[]).indexOf(value);

export const tagId = (tag: string): string => slug(tag) || encodeURIComponent(tag);

const RULES: Record<string, FilterRule> = {
  game: { label: 'Pack', optionsOf: ({ pack }) => [{ value: pack.id, label: pack.name }] },
  difficulty: {
    label: 'Difficulty',
    optionsOf: ({ mission: { difficulty } }) =>
      difficulty ? [{ value: difficulty, label: spelledOut(difficulty) }] : [],
    order: (a, b) => rank(a) - rank(b),
  },
  minutes: {
    label: 'Length',
    // A mission with a range of lengths fits only if its longest does.
    optionsOf({ mission: { minutes } }) {
      const longest =
        (typeof minutes === 'object' ? minutes.max : minutes) ?? Number.POSITIVE_INFINITY;
      return LENGTHS.filter((limit) => longest <= limit).map((limit) => ({
        value: `${limit}`,
        label: `Up to ${limit} min`,
      }));
    },
    order: byLabel,
  },
  survivors: {
    label: 'Survivors',
    optionsOf({ mission }) {
      const { min, max = Math.max(min, USUAL_LARGEST_TEAM) } = mission.survivors;
      const sizes = Array.from({ length: max - min + 1 }, (_, index) => `${min + index}`);
      return sizes.map((size) => ({ value: size, label: size }));
    },
    order: byLabel,
  },
  author: {
    label: 'Author',
    optionsOf: ({ authors }) => authors.map(({ id, name }) => ({ value: id, label: name })),
    order: byLabel,
  },
  language: {
    label: 'Language',
    // Whoever reads French reads that of Canada too.
    optionsOf({ language }) {
      const value = language.toLowerCase().replace(/-.*/, '');
      return [{ value, label: languageName(value) }];
    },
    order: byLabel,
  },
  tag: {
    label: 'Tag',
    optionsOf: ({ mission: { tags = [] } }) =>
      tags.map((tag) => ({ value: tagId(tag), label: tag })),
    order: byLabel,
  },
};

/** The filters for some missions, with only the options that one of them fits. */
export function filtersFor(all: readonly Listed[]): Filter[] {
  return Object.entries(RULES).flatMap(([name, { label, optionsOf, order }]) => {
    const options = [...new Map(all.flatMap(optionsOf).map((each) => [each.value, each])).values()];
    return options.length > 0
      ? { name, label, options: order ? options.sort(order) : options }
      : [];
  });
}

/** The options that a mission fits, as `name:value`. */
export function optionsFitting(listed: Listed): string[] {
  return Object.entries(RULES).flatMap(([name, { optionsOf }]) =>
    optionsOf(listed).map(({ value }) => `${name}:${value}`),
  );
}

/** The same filtering in CSS, for a short catalogue without script. */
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
