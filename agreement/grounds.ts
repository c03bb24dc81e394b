import type { Chance } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, findTile } from '@shamble/schema';

export type Data = Record<string, unknown>;

/** A `tiny` mission has six zones, one survivor and no equipment deck, so that all its games can be searched. */
export type Size = 'tiny' | 'full';

const FIRST = ['1B', '2B', '5B', '6B', '7B', '1C', '2C', '5C', '3C', '4C', '1M', '2M', '3M', '4M'];
const SECOND = ['1V', '2R', '3V', '4R', '5R', '6V', '8R', '9R'];

/** Between them, these turn on every module. */
const BOXES = [
  { uses: ['zombicide-1e'], faces: FIRST },
  { uses: ['toxic-city-mall', 'prison-outbreak'], faces: FIRST },
  { uses: ['toxic-city-mall', 'prison-outbreak'], faces: FIRST },
  { uses: ['zombicide-2e'], faces: SECOND },
  { uses: ['pariz'], faces: SECOND },
  { uses: ['pariz'], faces: SECOND },
];

const TINY_TILE = {
  id: 'tiny',
  grid: ['stu', 'abc', 'abc'],
  zones: { s: 'street', t: 'street', u: 'street', a: 'room', b: 'room', c: 'room' },
};

/** A mission's boxes, tiles and team, on which all the rest is laid. */
export function groundOf(chance: Chance, size: Size): Data & { uses: string[]; board: Data } {
  const { uses, faces } = chance.pick('ground', BOXES);
  const header = { format: 1, kind: 'mission', id: 'generated', title: 'Generated', uses };
  if (size === 'tiny') {
    return {
      ...header,
      survivors: { min: 1, max: 1 },
      team: [
        {
          survivor: 'doug',
          cards: chance.pick('ground', [['crowbar'], ['crowbar'], ['fire-axe', 'pistol'], []]),
        },
      ],
      decks: { equipment: { 'set-aside': [...catalogFor(builtInLibrary, uses).cards.keys()] } },
      board: { tiles: [['tiny']], faces: [TINY_TILE] },
    };
  }
  if (uses.includes('pariz') && chance.below('ground', 8) === 0)
    return { ...header, board: { tiles: [['31V']], catacombs: { tiles: ['31V', '32V', '33V'] } } };
  const catalog = catalogFor(builtInLibrary, uses);
  const shuffled = chance.shuffled('ground', faces).flatMap((id) => findTile(catalog, id) ?? []);
  const laid = shuffled
    .filter(({ back }, index) => !shuffled.slice(0, index).some(({ id }) => id === back))
    .map(({ id }) => id)
    .map((face) => `${face} ${chance.pick('ground', [0, 90, 180, 270])}`);
  const rows = chance.pick('ground', [[laid.slice(0, 2)], [laid.slice(0, 2), laid.slice(2, 4)]]);
  return { ...header, board: { tiles: rows } };
}
