import { contentsOf } from '@shamble/schema';
import type { Game } from '../../lib/games.ts';
import { href } from '../../lib/href.ts';

const COUNTERS = {
  survivors: ({ pack }: Game) =>
    contentsOf([pack], 'survivors').flatMap((set) => set.survivors).length,
  skills: ({ pack }: Game) => contentsOf([pack], 'skills').flatMap((set) => set.skills).length,
  zombies: ({ pack }: Game) => contentsOf([pack], 'zombies').flatMap((set) => set.zombies).length,
  tiles: ({ pack }: Game) => contentsOf([pack], 'tiles').flatMap((set) => set.faces).length,
  // A built-in pack's examples stand beside their rules.
  examples: ({ pack }: Game) => (pack.builtIn ? 0 : contentsOf([pack], 'example').length),
};

/** A page with all of a pack's things of one kind. */
export interface Section {
  name: keyof typeof COUNTERS;
  count: number;
  href: string;
}

export function sectionsOf(game: Game): Section[] {
  return (Object.keys(COUNTERS) as Section['name'][])
    .map((name) => ({ name, count: COUNTERS[name](game), href: href(`packs/${game.id}/${name}/`) }))
    .filter(({ count }) => count > 0);
}

/** Where a Skill is explained: in the last pack in use that defines it. */
export function skillHref({ catalog }: Game, id: string): string | undefined {
  const home = catalog.packs.findLast((pack) =>
    contentsOf([pack], 'skills').some(({ skills }) => skills.some((skill) => skill.id === id)),
  );
  return home && href(`packs/${home.manifest.id}/skills/#skill-${id}`);
}
