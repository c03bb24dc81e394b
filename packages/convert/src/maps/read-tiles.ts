import type { Point } from '@shamble/render';
import {
  EMPTY_SLOT,
  type Library,
  MAX_BOARD_SIDE,
  makePlacement,
  type Turn,
} from '@shamble/schema';
import { type Edition, editionOf, isOurs, tilePicturesIn } from './art-packs.ts';
import type { Findings } from './findings.ts';
import { type Picture, packOf, pieceOf, quarterTurns, TILE_PIXELS } from './picture-map.ts';
import type { Spot } from './pixels.ts';

export interface Tiling {
  readonly edition: Edition;
  readonly tiles: string[][];
  readonly spots: readonly Spot[];
  /** The ids of the packs that the faces are from. */
  readonly packs: readonly string[];
  /** The corners of the tiles that were left out. */
  readonly strangers: readonly Point[];
}

/** A tile further than this from the grid is worth a note. */
const SLACK = 30;

function cornerOf(picture: Picture): Point {
  const { x, y } = picture.centreFor([TILE_PIXELS, TILE_PIXELS]);
  return { x: x - TILE_PIXELS / 2, y: y - TILE_PIXELS / 2 };
}

/** Lays a map's tiles on a grid. Nothing, if it has none of ours. */
export function readTiles(
  pictures: readonly Picture[],
  library: Library,
  findings: Findings,
): Tiling | undefined {
  // A tile is known by its art pack as well as its name: the fantasy games have a 1R too.
  const nameOf = (asset: string): string => `${packOf(asset)}/${pieceOf(asset).toLowerCase()}`;
  const known = new Map(tilePicturesIn(library.values()).map((tile) => [nameOf(tile.asset), tile]));
  const ours = pictures.flatMap((picture) => {
    const tile = known.get(nameOf(picture.asset));
    if (!tile)
      findings.leaveOut(
        picture,
        isOurs(picture.asset)
          ? 'Shamble does not have this tile'
          : 'it is a tile of a game or a box that Shamble does not have',
      );
    return tile ? { picture, tile, corner: cornerOf(picture) } : [];
  });
  const ofSecond = ours.filter(({ tile }) => editionOf(tile.asset) === 'zombicide-2e').length;
  const edition = 2 * ofSecond > ours.length ? 'zombicide-2e' : 'zombicide-1e';
  const fitting = ours.filter(({ picture, tile }) => {
    if (editionOf(tile.asset) !== edition)
      findings.leaveOut(
        picture,
        'the other tiles are of the other edition, whose zones do not match',
      );
    return editionOf(tile.asset) === edition;
  });
  if (fitting.length === 0) return undefined;

  const least = (axis: keyof Point): number =>
    fitting.reduce((low, { corner }) => Math.min(low, corner[axis]), Number.POSITIVE_INFINITY);
  const origin = { x: least('x'), y: least('y') };
  const laid = new Map<string, Spot & { picture: Picture; placement: string; pack: string }>();
  for (const { picture, tile, corner } of fitting) {
    const [x, y] = [corner.x - origin.x, corner.y - origin.y];
    const slot = { column: Math.round(x / TILE_PIXELS), row: Math.round(y / TILE_PIXELS) };
    const key = `${slot.row},${slot.column}`;
    if (Math.max(slot.row, slot.column) >= MAX_BOARD_SIDE)
      findings.leaveOut(picture, `a board has at most ${MAX_BOARD_SIDE} tiles along a side`);
    else if (laid.has(key)) findings.leaveOut(picture, 'it lies on top of another tile');
    else {
      const offGrid = Math.hypot(x - slot.column * TILE_PIXELS, y - slot.row * TILE_PIXELS);
      if (offGrid > SLACK || picture.angle % 90 !== 0)
        findings.note(
          `Tile ${tile.face.id} lay askew or off the grid, and is put in the nearest slot.`,
          picture.line,
        );
      const turn = ((90 * quarterTurns(picture.angle) + tile.turn) % 360) as Turn;
      laid.set(key, {
        ...corner,
        slot,
        picture,
        pack: tile.pack,
        placement: makePlacement({ face: tile.face.id, turn }),
      });
    }
  }
  const spots = [...laid.values()];
  const lines = (axis: 'row' | 'column'): number[] => [
    ...Array(1 + Math.max(0, ...spots.map(({ slot }) => slot[axis]))).keys(),
  ];
  return {
    edition,
    tiles: lines('row').map((row) =>
      lines('column').map((column) => laid.get(`${row},${column}`)?.placement ?? EMPTY_SLOT),
    ),
    spots,
    packs: spots.map(({ pack }) => pack),
    strangers: pictures
      .filter((picture) => !spots.some((spot) => spot.picture === picture))
      .map(cornerOf),
  };
}
