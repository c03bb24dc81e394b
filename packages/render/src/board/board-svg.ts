import { turnedFace } from '@shamble/engine';
import type { Catalog, TileFace, Turn } from '@shamble/schema';
import type { Art } from '../art/art.ts';
import { BoardArt } from '../art/draw.ts';
import { type Child, element, svgDocument } from '../svg/index.ts';
import { type Boundaries, boundariesOf } from './boundaries.ts';
import { type Box, CELL_SIZE } from './coordinates.ts';
import { describeScene } from './describe-scene.ts';
import { drawFloors, drawSeams } from './draw/floors.ts';
import { drawLegend } from './draw/legend.ts';
import { drawCoordinates, drawNotice, MARGIN } from './draw/margins.ts';
import { drawOverlay } from './draw/overlays.ts';
import { FONT, PAPER } from './draw/palette.ts';
import type { Pen } from './draw/pen.ts';
import { movedTo } from './draw/shapes.ts';
import { drawThings } from './draw/things.ts';
import { drawBoundaries } from './draw/walls.ts';
import type { BoardScene } from './scene.ts';
import { boardScene, type Drawable } from './set-up/scene.ts';
import { tileScene } from './tile-marks.ts';

export interface BoardOptions {
  /** Whether a key follows the board. By default it does. */
  readonly legend?: boolean;
  /** The user's own pictures of tiles and tokens. */
  readonly art?: Art | undefined;
}

/** The legend of a narrow board still gets two columns. */
const LEAST_LEGEND_WIDTH = 340;
const TILE_MARGIN = 8;

export function penFor(scene: BoardScene, art?: Art, least = 0): Pen {
  return { language: scene.language, art: new BoardArt(scene, art), least };
}

export function drawBoard(scene: BoardScene, boundaries: Boundaries, pen: Pen): Child {
  const { geometry, overlays } = scene;
  const walls = boundaries.walls.filter((wall) => !pen.art.covers(wall));
  return [
    drawFloors(scene),
    element(
      'g',
      { 'pointer-events': 'none' },
      drawSeams(geometry),
      drawBoundaries({ ...boundaries, walls }),
      pen.art.tiles(),
    ),
    overlays.map((overlay) => drawOverlay(geometry, overlay)),
    drawThings(scene, pen),
  ];
}

function picture(scene: BoardScene, view: Box, ...drawing: Child[]): string {
  const { x, y, width, height } = view;
  return svgDocument(
    {
      viewBox: `${x} ${y} ${width} ${height}`,
      width,
      height,
      role: 'img',
      'font-family': FONT,
      'stroke-linejoin': 'round',
    },
    element('title', {}, scene.title),
    element('desc', {}, describeScene(scene)),
    element('rect', { ...view, rx: 8, fill: PAPER }),
    drawing,
  );
}

/** A scene as an SVG document. It has no ids or styles, so any number can share a page. */
export function sceneSvg(scene: BoardScene, { legend = true, art }: BoardOptions = {}): string {
  const { geometry, standIn } = scene;
  const boardWidth = geometry.columns * CELL_SIZE;
  const width = legend ? Math.max(boardWidth, LEAST_LEGEND_WIDTH) : boardWidth;
  const x = (boardWidth - width) / 2;
  const boundaries = boundariesOf(scene);
  const pen = penFor(scene, art);
  const panels = [
    ...(standIn === undefined ? [] : [drawNotice(standIn, width)]),
    ...(legend ? [drawLegend(scene, boundaries, width, pen)] : []),
  ];
  let y = geometry.rows * CELL_SIZE + MARGIN;
  const below = panels.map(({ drawing, height }) => {
    const panel = movedTo({ x, y: y + 6 }, drawing);
    y += height + 6;
    return panel;
  });
  const view = {
    x: x - MARGIN,
    y: -MARGIN,
    width: width + 2 * MARGIN,
    height: y + MARGIN + (legend ? 12 : 0),
  };
  return picture(scene, view, drawCoordinates(geometry), drawBoard(scene, boundaries, pen), below);
}

/** A scenario's board at set-up. Throws `ContentError` if its tiles cannot be laid. */
export function boardSvg(scenario: Drawable, catalog: Catalog, options?: BoardOptions): string {
  return sceneSvg(boardScene(scenario, catalog), options);
}

/** A lone face, with the gaps at its edges. */
export function drawTile(scene: BoardScene): Child {
  const gaps = scene.geometry.tiles.flatMap(
    ({ face, turn }) => turnedFace(face, turn).edgeOpenings,
  );
  return drawBoard(scene, boundariesOf(scene, gaps), penFor(scene));
}

/** One face alone, for a palette or a catalogue. */
export function tileSvg(face: TileFace, turn: Turn = 0): string {
  const scene = tileScene(face, turn);
  const side = face.grid.length * CELL_SIZE + 2 * TILE_MARGIN;
  return picture(
    scene,
    { x: -TILE_MARGIN, y: -TILE_MARGIN, width: side, height: side },
    drawTile(scene),
  );
}
