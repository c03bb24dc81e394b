import { type Edition, type Naming, packTemplate, template } from '@shamble/packs/templates';
import { type ContentKind, FORMAT } from '@shamble/schema';
import { removeValue, setValue } from '../edits/yaml-edits.ts';
import type { Bundle } from '../storage/packing.ts';

/** Something to start from. A single file can also join a pack, in its `folder`. */
export interface Starter {
  readonly title: string;
  readonly detail: string;
  readonly name: string;
  readonly folder: string;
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
    title: 'Horde deck',
    detail: 'A library for Zombie Horde.',
    name: 'My Horde',
    folder: 'decks',
    text: (naming) => template('deck', naming, 'zombie-horde'),
  },
  {
    title: 'Zombi cards',
    detail: "More cards for Zombi's humans.",
    name: 'My Cards',
    folder: 'decks',
    text: (naming) => template('deck', naming, 'zombi'),
  },
  {
    title: 'Tiles',
    detail: 'Faces of your own, drawn as letter grids.',
    name: 'My Tiles',
    folder: 'tiles',
    text: ownTile,
  },
  {
    title: 'Campaign',
    detail: 'Missions in a row, with a story between them.',
    name: 'My Campaign',
    folder: 'campaigns',
    text: (naming, edition, missions) => template('campaign', naming, edition, missions),
  },
];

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
