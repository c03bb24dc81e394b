import { type Catalog, dangerLevels } from '@shamble/schema';
import { slug, zombiePlural } from '@shamble/schema/internal';
import { type Data, slotsOf } from './fit-card.ts';
import type { Recipe, Sources } from './recipe.ts';

const NOTHING = /^(?:[-–—0]|none|nothing(?: in sight)?[.!]?)$/i;
const ACTIVATION = /^extra activation\W{1,9}(.+)$|^(.+?)\W{1,9}extra activation$/i;
const SEPARATOR = /[,;+&\n]|\band\b/i;
const NAME = String.raw`\p{L}[\p{L} '’-]*?`;
const GROUP = new RegExp(String.raw`^(?:(\d+) ?[x×]? )?(${NAME})(?: [x×] ?(\d+))?$`, 'iu');

type ZombieNamed = (name: string) => string;

/** The type that a name stands for. One that no pack in use has is taken to be a plain plural. */
function zombieNames({ zombies }: Catalog): ZombieNamed {
  const known = new Map(
    [...zombies.values()].flatMap((type) =>
      [type.id, type.name, zombiePlural(type)].map(
        (spelling) => [slug(spelling), type.id] as const,
      ),
    ),
  );
  return (name) =>
    known.get(slug(name)) ??
    slug(name)
      .replace(/ies$/, 'y')
      .replace(/(?<![su])s$/, '');
}

/** `2 Walkers + 1 Fatty`, `Walker x3` or `nothing`. A name with no count must be a known one. */
function lineOf(
  cell: string,
  catalog: Catalog,
  zombieNamed: ZombieNamed,
): Data | 'nothing' | undefined {
  if (NOTHING.test(cell)) return 'nothing';
  const line = new Map<string, number>();
  for (const part of cell.split(SEPARATOR).filter((one) => one.trim())) {
    const [, before, name, after] = GROUP.exec(part.trim()) ?? [];
    if (name === undefined) return undefined;
    const type = zombieNamed(name);
    const count = before ?? after;
    if (count === undefined && !catalog.zombies.has(type)) return undefined;
    line.set(type, (line.get(type) ?? 0) + Number(count ?? 1));
  }
  return Object.fromEntries(line);
}

/** The zombies of a card that says "extra activation" and places nobody. */
function activatedBy(cells: readonly string[]): string | undefined {
  const names = cells
    .filter((cell) => !NOTHING.test(cell))
    .map((cell) => ACTIVATION.exec(cell)?.slice(1).find(Boolean));
  return new Set(names).size === 1 ? names[0] : undefined;
}

export function spawnRecipe({ catalog }: Sources): Recipe {
  const zombieNamed = zombieNames(catalog);
  const isLevel = (key: string): boolean => dangerLevels.some((level) => level === key);
  return {
    prepare({ fields }) {
      const slots = slotsOf(fields);
      const others = slots.filter(({ key }) => !isLevel(key));
      const levels = slots.filter(({ key }) => isLevel(key));
      const activated = activatedBy(levels.map(({ cell }) => cell));
      if (activated) return { base: { activates: zombieNamed(activated) }, slots: others };
      const lines = levels.map((slot) => {
        const line = lineOf(slot.cell, catalog, zombieNamed);
        return line ? { ...slot, reading: line } : slot;
      });
      return { base: {}, slots: [...others, ...lines] };
    },
  };
}
