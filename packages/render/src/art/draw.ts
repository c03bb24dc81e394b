import type { Geometry } from '@shamble/engine';
import type { Side } from '@shamble/schema';
import { CELL_SIZE, middleOf, type Point, type Segment } from '../board/coordinates.ts';
import type { BoardScene, Face, Fixture } from '../board/scene.ts';
import type { Picture } from '../pictures/picture.ts';
import { type Child, element, type Markup, rounded } from '../svg/index.ts';
import { type Art, findArt } from './art.ts';
import { fixtureNames, foldersFor, leafOf, pieceNames, tileName } from './names.ts';

/** A door's picture is so many tiles long, whatever its pixels. */
const LENGTHS: Readonly<Record<Fixture['kind'], number>> = {
  door: 0.15,
  prison: 0.15,
  mall: 0.19,
  'mall-double': 0.24,
  gap: 0,
  barricade: 0.21,
  'barricade-site': 0,
};
const TURN_TO_FACE: Readonly<Record<Side, number>> = { south: 0, west: 90, north: 180, east: 270 };
/** A printed tile's outer zones take this share of its side, where our cells are all alike. */
const OUTER_ZONE = 0.3;

function centred({ href }: Picture, width: number, height: number, transform?: string): Markup {
  return element('image', {
    href,
    x: -width / 2,
    y: -height / 2,
    width,
    height,
    preserveAspectRatio: 'none',
    transform,
  });
}

/** The user's pictures of what is on one board. */
export class BoardArt {
  readonly #art: Art | undefined;
  readonly #geometry: Geometry;
  readonly #tiles: ({ picture: Picture; turn: number } | undefined)[];
  readonly #side: number;

  constructor({ geometry, tiles }: BoardScene, art: Art | undefined) {
    this.#art = art;
    this.#geometry = geometry;
    this.#side = geometry.cellsPerTile * CELL_SIZE;
    this.#tiles = geometry.tiles.map(({ face, turn }, index) => {
      const file = art && tileName(tiles[index]?.set, face.id);
      const found = file && findArt(art, [file.name]);
      return found && file && { picture: found.picture, turn: turn - file.turn };
    });
  }

  showsTile(tile: number): boolean {
    return this.#tiles[tile] !== undefined;
  }

  tiles(): Child {
    const side = this.#side;
    return this.#geometry.tiles.map(({ slot }, index) => {
      const tile = this.#tiles[index];
      if (!tile || !slot) return undefined;
      const centre = `${(slot.column + 0.5) * side} ${(slot.row + 0.5) * side}`;
      return centred(tile.picture, side, side, `translate(${centre}) rotate(${tile.turn})`);
    });
  }

  /** The tile under a point, or -1. */
  #tileAt({ x, y }: Point): number {
    const [column, row] = [Math.floor(x / this.#side), Math.floor(y / this.#side)];
    return this.#geometry.tiles.findIndex(
      ({ slot }) => slot?.column === column && slot.row === row,
    );
  }

  /** Whether pictures have taken the place of all that our drawing has along a line. */
  covers(segment: Segment): boolean {
    if (!this.#art) return false;
    const middle = middleOf(segment);
    const beside = [-1, 1].map((by) => this.#tileAt({ x: middle.x + by, y: middle.y + by }));
    return beside.every((tile) => tile < 0 || this.showsTile(tile));
  }

  /** Where a point of our even grid lies on the tile's picture. */
  place(point: Point): Point {
    if (!this.#art || !this.showsTile(this.#tileAt(point))) return point;
    const side = this.#side;
    const { cellsPerTile } = this.#geometry;
    const ours = cellsPerTile % 3 === 0 ? 1 / 3 : 1 / 4;
    const along = (length: number): number => {
      const middle = (Math.floor(length / side) + 0.5) * side;
      const out = Math.abs(length - middle) / side;
      const moved =
        out < 0.5 - ours
          ? (out * (0.5 - OUTER_ZONE)) / (0.5 - ours)
          : 0.5 - ((0.5 - out) * OUTER_ZONE) / ours;
      return middle + Math.sign(length - middle) * moved * side;
    };
    return { x: along(point.x), y: along(point.y) };
  }

  #find(files: readonly string[]): ReturnType<typeof findArt> {
    if (!this.#art) return undefined;
    const folders = foldersFor(this.#geometry.cellsPerTile % 3 === 0);
    return findArt(
      this.#art,
      folders.flatMap((folder) => files.map((file) => `${folder}/${file}`)),
    );
  }

  /** A piece that fits a square around the origin. */
  piece(face: Face, size: number): Markup | undefined {
    const picture = this.#find(pieceNames(face))?.picture;
    if (!picture) return undefined;
    // A square token would otherwise look far larger than a long one.
    const scale =
      size / Math.max(picture.width, picture.height, 1.3 * Math.min(picture.width, picture.height));
    return centred(picture, picture.width * scale, picture.height * scale);
  }

  /** A door or barricade, whose leaf runs through the origin along its side of the cell. */
  fixture(fixture: Fixture): Markup | undefined {
    const found = this.#find(fixtureNames(fixture));
    if (!found) return undefined;
    const { width, height } = found.picture;
    const { turn, offset } = leafOf(found.name);
    const scale = (LENGTHS[fixture.kind] * this.#side) / Math.max(width, height);
    const transform = `rotate(${TURN_TO_FACE[fixture.side]}) translate(0 ${rounded(-offset * this.#side)}) rotate(${turn})`;
    return centred(found.picture, width * scale, height * scale, transform);
  }
}
