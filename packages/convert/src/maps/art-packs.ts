// What the editors' art packs call our tiles and tokens, and how large their pictures are.
import { tileName } from '@shamble/render';
import {
  type Color,
  contentsOf,
  type Pack,
  type Side,
  type TileFace,
  type Turn,
} from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { packOf, pieceOf, type Size } from './picture-map.ts';

export type Edition = 'zombicide-1e' | 'zombicide-2e';

const S1 = 'G-Zombicide';
const PO = 'G-Zombicide-PO';
const TCM = 'G-Zombicide-TCM';
const E2 = 'G-Zombicide-A5-2E';
const FIGURES = 'G-Zombicide-Z';

/** The pack of ours that each art pack's tokens come in. */
const BOXES: Readonly<Record<string, string | undefined>> = {
  [S1]: 'zombicide-1e',
  [PO]: 'prison-outbreak',
  [TCM]: 'toxic-city-mall',
  [E2]: 'zombicide-2e',
  [FIGURES]: undefined,
  'G-Zombicide-RM': 'rue-morgue',
  'G-Zombicide-AN': 'angry-neighbors',
};

const folderOf = (asset: string): string | undefined =>
  Object.keys(BOXES).find((folder) => folder.toLowerCase() === packOf(asset));

/** It is from a box of modern Zombicide, and not from another game that the editors know. */
export const isOurs = (asset: string): boolean => folderOf(asset) !== undefined;
export const boxOf = (asset: string): string | undefined => BOXES[folderOf(asset) ?? ''];
export const editionOf = (asset: string): Edition =>
  folderOf(asset) === E2 ? 'zombicide-2e' : 'zombicide-1e';

export interface TilePicture {
  readonly asset: string;
  readonly face: TileFace;
  /** The id of the pack that has the face. */
  readonly pack: string;
  /** The turn of the face that looks like the unturned picture. */
  readonly turn: Turn;
}

export function tilePicturesIn(packs: Iterable<Pack>): TilePicture[] {
  return [...packs].flatMap((pack) =>
    contentsOf([pack], 'tiles').flatMap(({ id, faces }) =>
      faces.flatMap((face) => {
        const { name, turn } = tileName(id, face.id) ?? {};
        if (name === undefined || turn === undefined) return [];
        const [folder, piece] = [folderOf(name), pieceOf(name)];
        const file =
          folder === S1
            ? `${piece.split(' ').map(capitalise).join(' ')}.JPG`
            : `${piece.toUpperCase()}.png`;
        return { asset: `${folder}/01.tiles/${file}`, face, pack: pack.manifest.id, turn };
      }),
    ),
  );
}

export interface Token {
  /** The key of a board that it goes under. */
  readonly key:
    | 'start'
    | 'exit'
    | 'doors'
    | 'barricades'
    | 'spawns'
    | 'objectives'
    | 'cars'
    | 'zombies'
    | 'switches'
    | 'rubble'
    | 'crates'
    | 'noise';
  /** The kind of a door or a car, the type of a zombie, or the state of a barricade. */
  readonly kind?: string | undefined;
  /** Red is the plain one, and goes without saying. */
  readonly color?: Color | undefined;
  readonly open?: boolean | undefined;
}

export interface TokenPicture extends Token {
  readonly asset: string;
  readonly size: Size;
  /** Of a door or a barricade: where the wall runs under the unturned picture, and how far from its centre. */
  readonly leaf?: readonly [Side, pixels: number];
  /** The token has rules of its own, which only its box brings. */
  readonly needsBox?: boolean;
  /** What the importer must say of it. */
  readonly remark?: string;
  /** It is the spawn zone that draws first. */
  readonly isFirst?: boolean;
}

type Row = Omit<TokenPicture, 'asset'>;

// The folders of Season 1 and those of doors are as real maps spell them. The others are assumed.
const OTHERS = '04.other tokens';

export const isAssumedPath = (asset: string): boolean =>
  asset.includes(`/${OTHERS}/`) && !asset.includes('/objective token red');

function one(folder: string, file: string, row: Row): TokenPicture[] {
  const category = row.key === 'doors' ? '02.doors' : folder === FIGURES ? '10.Std' : OTHERS;
  return [{ ...row, asset: `${folder}/${category}/${file.includes('.') ? file : `${file}.png`}` }];
}

/** One for each colour, whose word takes the place of `*`. */
function colored(folder: string, file: string, words: string, row: Row): TokenPicture[] {
  return words.split(' ').flatMap((word) => {
    const color = /^(red|standard)$/i.test(word) ? undefined : (word.toLowerCase() as Color);
    return one(folder, file.replace('*', word), { ...row, color });
  });
}

/** Each closed and open. The state takes the place of `?`. */
function doors(folder: string, file: string, words: string, row: Omit<Row, 'key'>): TokenPicture[] {
  return ['Closed', 'Open'].flatMap((state) => {
    const name = file.replace('?', folder === S1 ? state.toLowerCase() : state);
    return colored(folder, name, words, {
      key: 'doors',
      kind: 'door',
      ...row,
      open: state === 'Open',
    });
  });
}

const FIRST_DOOR = { size: [34, 30], leaf: ['south', 7] } as const;
const BAR = { leaf: ['south', 0], needsBox: true } as const;
const BREEDS = { Standard: '', Toxic: 'toxic-', Berserk: 'berserker-' };
const FIGURE_TYPES = { Walker: 'walker', Runner: 'runner', Fatty: 'fatty', Abo: 'abomination' };
const SECOND_FIGURES: readonly (readonly [string, string, Size])[] = [
  ['Walker', 'walker', [20, 42]],
  ['Runner', 'runner', [27, 44]],
  ['Fatty', 'brute', [33, 44]],
  ['Abomination', 'abomination', [50, 64]],
];
const car = (kind: string): Row => ({ key: 'cars', kind, size: [52, 102] });
const SPAWN: Row = { key: 'spawns', size: [51, 26] };
const OBJECTIVE: Row = { key: 'objectives', size: [28, 28] };

/** An export takes the first that shows a token. */
export const TOKEN_PICTURES: readonly TokenPicture[] = [
  ...doors(S1, '? door token *.jpg', 'red blue Green', FIRST_DOOR),
  ...doors(PO, 'Door-*-?', 'Violet White Yellow', FIRST_DOOR),
  ...doors(PO, 'Prison-Main-Entry-Door-*-?', 'Standard Violet White', {
    kind: 'prison',
    size: [35, 34],
    leaf: ['south', 5],
    needsBox: true,
  }),
  ...doors(PO, 'Cell-Door-*-?', 'Violet White', {
    size: [34, 16],
    leaf: ['south', 0],
    remark: 'A cell door is a plain door here. To have a switch work it, give it one.',
  }),
  ...doors(TCM, 'Mall-Door-?', 'Standard', { ...BAR, kind: 'mall', size: [48, 17] }),
  ...doors(TCM, 'Mall-Double-Door-*-?', 'Standard Blue', {
    ...BAR,
    kind: 'mall-double',
    size: [60, 22],
  }),
  ...doors(E2, 'Door-?-*', 'Red Blue Green', { size: [31, 34], leaf: ['west', 9] }).map((door) => ({
    ...door,
    asset: door.asset.replace('Open-Green', 'Open_Green'),
  })),
  ...one(S1, 'start token.JPG', { key: 'start', size: [40, 39] }),
  ...one(E2, 'Survivor Starting Zone', { key: 'start', size: [40, 39] }),
  ...one(S1, 'exit token.JPG', { key: 'exit', size: [51, 26] }),
  ...one(E2, 'Exit', { key: 'exit', size: [50, 27] }),
  ...one(S1, 'spawn token.JPG', SPAWN),
  ...colored(S1, 'spawn token *.JPG', 'blue', SPAWN),
  ...colored(PO, 'Spawn-*', 'Green Violet White Yellow', SPAWN),
  ...colored(TCM, 'Zomb-Spawn-*', 'Green Violet White Yellow', SPAWN),
  ...colored(E2, 'Spawn-*', 'Red Blue Green', SPAWN),
  ...one(E2, 'Spawn-StartingSpawn', { ...SPAWN, isFirst: true }),
  ...colored(S1, 'objective token *.JPG', 'red blue green', OBJECTIVE),
  ...colored(PO, 'Objective-*', 'Violet White Yellow', OBJECTIVE),
  ...colored(E2, 'Objective-*', 'Red Blue Green', { ...OBJECTIVE, size: [50, 36] }),
  ...one(E2, 'Pimweapon Crate', { key: 'crates', size: [50, 36], needsBox: true }),
  ...one(S1, 'police car token.JPG', car('police')),
  ...one(S1, 'pimp mobile token.JPG', car('pimpmobile')),
  ...one(PO, 'pimp mobile token-b', car('pimpmobile')),
  ...one(PO, 'Muscle-Car', { ...car('muscle'), needsBox: true }),
  ...one(E2, 'Car-PoliceCar', car('police')),
  ...one(E2, 'Car-PimpMobile', car('pimpmobile')),
  ...colored(PO, 'Switch-*', 'Violet White Yellow', {
    key: 'switches',
    size: [34, 25],
    needsBox: true,
  }),
  ...['complete', 'incomplete'].flatMap((kind) =>
    one(TCM, `Barricade-${kind}`, { ...BAR, key: 'barricades', kind, size: [52, 27] }),
  ),
  ...['', '-flame'].flatMap((ending) => [
    ...one(TCM, `Rubble-small${ending}`, { key: 'rubble', size: [105, 94], needsBox: true }),
    ...one(TCM, `Rubble-large${ending}`, { key: 'rubble', size: [174, 179], needsBox: true }),
  ]),
  ...one(S1, 'Noise Token', { key: 'noise', size: [23, 21] }),
  ...one(E2, 'Noise Token', { key: 'noise', size: [23, 23] }),
  ...Object.entries(BREEDS).flatMap(([breed, prefix]) =>
    Object.entries(FIGURE_TYPES).flatMap(([figure, type]) =>
      one(FIGURES, `Zomb-${breed}-${figure}`, {
        key: 'zombies',
        kind: prefix + type,
        size: [24, 36],
      }),
    ),
  ),
  ...SECOND_FIGURES.flatMap(([figure, kind, size]) =>
    one(E2, `Zombie-${figure}`, { key: 'zombies', kind, size }),
  ),
];

/** The packs spell a token unevenly: `closed door token blue`, `Door-Blue-Closed`, `Door-Closed_Blue`. */
const wordsOf = (asset: string): string =>
  pieceOf(asset)
    .toLowerCase()
    .split(/[\s_-]+/)
    .filter((word) => word !== 'token')
    .sort()
    .join(' ');

/** The token that a picture shows: that of its own pack, or else one of that name in another. */
export function tokenShownBy(asset: string, edition: Edition): TokenPicture | undefined {
  const alike = TOKEN_PICTURES.filter((known) => wordsOf(known.asset) === wordsOf(asset));
  const home = isOurs(asset) ? editionOf(asset) : edition;
  return (
    alike.find((known) => packOf(known.asset) === packOf(asset)) ??
    alike.find((known) => editionOf(known.asset) === home) ??
    alike[0]
  );
}
