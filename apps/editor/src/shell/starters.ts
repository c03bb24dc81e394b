import { type Edition, type Naming, packTemplate, template } from '@shamble/packs/templates';
import { type ContentKind, FORMAT, readYaml } from '@shamble/schema';
import { valueAt } from '@shamble/schema/internal';
import { removeValue, setValue } from '../edits/yaml-edits.ts';
import type { Bundle } from '../storage/packing.ts';

/** Something to start from. A single file can also join a pack, in its `folder`. */
export interface Starter {
  readonly title: string;
  readonly detail: string;
  readonly name: string;
  readonly folder: string;
  /** It is not for Zombicide, so it has no edition. */
  readonly isCardGame?: true;
  /** `missions` are those of the pack that it joins. */
  readonly text: (naming: Naming, edition: Edition, missions?: readonly string[]) => string;
}

function emptyMission(naming: Naming, edition: Edition): string {
  const bare = ['goals', 'special-rules'].reduce(
    (text, key) => removeValue(text, [key]),
    template('mission', naming, edition),
  );
  return setValue(removeValue(bare, ['board']), ['board'], { tiles: [['empty']] });
}

function fileOf(kind: ContentKind, naming: Naming, keys: Record<string, unknown>): string {
  const entries = Object.entries({ id: naming.id, title: naming.title, ...keys });
  return entries.reduce(
    (text, [key, value]) => setValue(text, [key], value),
    `format: ${FORMAT}\nkind: ${kind}\n`,
  );
}

function ownTile(naming: Naming, edition: Edition): string {
  const grid =
    edition === 'zombicide-1e' ? ['sttu', 'aabv', 'aabv', 'aabv'] : ['stu', 'abv', 'abv'];
  const zones = { a: 'room', b: 'room', s: 'street', t: 'street', u: 'street', v: 'street' };
  return fileOf('tiles', naming, {
    uses: [edition],
    faces: [{ id: 'corner-shop', grid, zones, openings: ['a-b'] }],
  });
}

function ownZombie(naming: Naming, edition: Edition): string {
  const runnerPriority = edition === 'zombicide-1e' ? 9 : 3;
  return fileOf('zombies', naming, {
    uses: [edition],
    zombies: [
      { id: 'hound', name: 'Hound', speed: 2, toughness: 1, xp: 1, priority: runnerPriority },
    ],
  });
}

function spawnDeck(naming: Naming, edition: Edition): string {
  return fileOf('deck', naming, {
    uses: [edition],
    type: 'spawn',
    cards: [
      {
        count: 2,
        blue: { walker: 1 },
        yellow: { walker: 3 },
        orange: { runner: 2 },
        red: { runner: 3 },
      },
    ],
  });
}

function zombiZombies(naming: Naming): string {
  return fileOf('deck', naming, {
    uses: ['zombi'],
    type: 'zombi',
    side: 'zombie',
    cards: [{ id: 'gardener', name: 'Gardener', type: 'zombie', count: 2, wounds: 3, damage: 1 }],
  });
}

export const smallMission: Starter = {
  title: 'Small mission',
  detail: 'Two tiles that work as they are. Change what you like.',
  name: 'My Mission',
  folder: 'missions',
  text: (naming, edition) => template('mission', naming, edition),
};

export const starters: readonly Starter[] = [
  smallMission,
  {
    title: 'Empty board',
    detail: 'Lay every tile yourself.',
    name: 'My Mission',
    folder: 'missions',
    text: emptyMission,
  },
  {
    title: 'Equipment deck',
    detail: 'Weapons and gear for Zombicide.',
    name: 'My Equipment',
    folder: 'decks',
    text: (naming, edition) => template('deck', naming, edition),
  },
  {
    title: 'Spawn deck',
    detail: 'Zombie cards for Zombicide.',
    name: 'My Spawns',
    folder: 'decks',
    text: spawnDeck,
  },
  {
    title: 'Horde deck',
    detail: 'A library for Zombie Horde.',
    name: 'My Horde',
    folder: 'decks',
    isCardGame: true,
    text: (naming) => template('deck', naming, 'zombie-horde'),
  },
  {
    title: 'Zombi: humans',
    detail: 'More cards for the human side.',
    name: 'My Cards',
    folder: 'decks',
    isCardGame: true,
    text: (naming) => template('deck', naming, 'zombi'),
  },
  {
    title: 'Zombi: zombies',
    detail: 'More cards for the zombie side.',
    name: 'My Zombie Cards',
    folder: 'decks',
    isCardGame: true,
    text: zombiZombies,
  },
  {
    title: 'Tiles',
    detail: 'Faces of your own, drawn as letter grids.',
    name: 'My Tiles',
    folder: 'tiles',
    text: ownTile,
  },
  {
    title: 'Zombie types',
    detail: 'New kinds of zombie for Zombicide.',
    name: 'My Zombies',
    folder: 'zombies',
    text: ownZombie,
  },
  {
    title: 'Campaign',
    detail: 'Missions in a row, with a story between them.',
    name: 'My Campaign',
    folder: 'campaigns',
    text: (naming, edition, missions) => template('campaign', naming, edition, missions),
  },
];

/** Numbers an id that one of the pack's texts has already. */
export function freeNaming({ id, title }: Naming, texts: Iterable<string>): Naming {
  const taken = new Set([...texts].map((text) => valueAt(readYaml(text).source?.data, ['id'])));
  let free = id;
  for (let number = 2; taken.has(free); number++) free = `${id}-${number}`;
  return { id: free, title };
}

export function loneFile(starter: Starter, naming: Naming, edition: Edition): Bundle {
  const active = `${naming.id}.yaml`;
  return { files: new Map([[active, starter.text(naming, edition)]]), active };
}

export function starterPack(naming: Naming, edition: Edition): Bundle {
  const files = packTemplate(naming, edition);
  return {
    files,
    active: [...files.keys()].find((path) => path.startsWith('missions/')) ?? 'pack.yaml',
  };
}
