import type { LaidTile } from '@shamble/engine';
import type { Path } from '@shamble/schema';
import { type Child, element, rounded } from '../../svg/index.ts';
import { segmentOfFixture } from '../boundaries.ts';
import { type Box, centreOf, isUpright, lengthOf, middleOf, type Point } from '../coordinates.ts';
import type { BoardScene, Look } from '../scene.ts';
import { textWidth } from '../text-lines.ts';
import { CAPTION_SIZES, type Caption, layOutScene } from '../zone-layout.ts';
import { fixtureGlyph } from './fixture-glyphs.ts';
import { ALARM, INK, SELECTION, SOFT_INK, WHITE } from './palette.ts';
import { GLYPH_SIZE, pieceGlyph } from './piece-glyphs.ts';
import { lettering, movedTo, plate, shape } from './shapes.ts';

type Size = Pick<Box, 'width' | 'height'>;

/** A path means the thing that holds it, and the things of one entry, but not a whole list. */
function isAmong(paths: readonly Path[] | undefined, own: Path | undefined): boolean {
  if (!own || !paths) return false;
  return paths.some(
    (path) =>
      path.length >= Math.min(own.length, 3) &&
      path.every((key, index) => index >= own.length || own[index] === key),
  );
}

function drawThing(
  scene: BoardScene,
  { name, path }: Look,
  centre: Point,
  { width, height }: Size,
  glyph: Child,
): Child {
  return element(
    'g',
    {
      transform: `translate(${rounded(centre.x)} ${rounded(centre.y)})`,
      'data-path': path?.join('.'),
    },
    element('title', {}, name),
    isAmong(scene.selected, path) &&
      plate(width + 4, height + 4, WHITE, {
        rx: 7,
        stroke: SELECTION,
        'stroke-width': 3,
        'data-selected': '',
      }),
    glyph,
    isAmong(scene.problems, path) &&
      movedTo(
        { x: 4 - width / 2, y: 4 - height / 2 },
        shape('M0-10 10 8H-10z', ALARM, { stroke: WHITE, 'data-problem': '' }),
        lettering('!', 12, WHITE, 2),
      ),
  );
}

function tileText({ face, turn }: LaidTile): string {
  return turn === 0 ? face.id : `${face.id} ${turn}°`;
}

function badgeWidth(text: string): number {
  return textWidth(text, CAPTION_SIZES.tile) + 24;
}

/** A tile's id and turn, with an arrow to where its top edge now lies. */
export function tileBadge(text: string, turn: number): Child {
  const width = badgeWidth(text);
  return [
    plate(width, 17, INK, { rx: 8.5, stroke: 'none' }),
    shape('M0-5 4.5 0H1.5V5h-3V0h-3z', WHITE, {
      stroke: 'none',
      transform: `translate(${rounded(10 - width / 2)}) rotate(${turn})`,
    }),
    lettering(text, CAPTION_SIZES.tile, WHITE, 0, { x: 6 }),
  ];
}

function drawCaption(scene: BoardScene, caption: Caption, box: Box): Child {
  if (caption.kind === 'tile') {
    const { face, turn, slot } = caption.tile;
    const text = tileText(caption.tile);
    const look = {
      name: `Tile ${face.id}`,
      path: slot ? ['board', 'tiles', slot.row, slot.column] : undefined,
    };
    const scale = Math.min(1, (box.width - 8) / badgeWidth(text));
    const badge = element('g', { transform: `scale(${rounded(scale)})` }, tileBadge(text, turn));
    return drawThing(
      scene,
      look,
      centreOf(box),
      { width: badgeWidth(text) * scale, height: 17 },
      badge,
    );
  }
  const { kind, text, path } = caption;
  const size = CAPTION_SIZES[kind];
  if (kind === 'name')
    return movedTo(centreOf(box), lettering(text, size, SOFT_INK, 0, { 'font-weight': 400 }));
  const width = textWidth(text, size) + 6;
  const glyph = [
    plate(width, box.height + 1, WHITE, { stroke: 'none' }),
    lettering(text, size, INK),
  ];
  return drawThing(
    scene,
    { name: text, path },
    centreOf(box),
    { width, height: box.height },
    glyph,
  );
}

/** All that lies on the floor: doors, barricades, words, tokens and figures. */
export function drawThings(scene: BoardScene): Child {
  const { captions, pieces } = layOutScene(scene);
  return [
    scene.fixtures.map((fixture) => {
      const segment = segmentOfFixture(scene.geometry, fixture);
      if (!segment) return undefined;
      const length = lengthOf(segment);
      const upright = isUpright(segment);
      const size = upright ? { width: 16, height: length - 8 } : { width: length - 8, height: 16 };
      return drawThing(
        scene,
        fixture,
        middleOf(segment),
        size,
        fixtureGlyph(fixture, length, upright),
      );
    }),
    captions.map(({ caption, box }) => drawCaption(scene, caption, box)),
    pieces.map(({ piece, box }) => {
      const glyph = element(
        'g',
        { transform: `scale(${rounded(box.width / GLYPH_SIZE)})` },
        pieceGlyph(piece),
      );
      return drawThing(scene, piece, centreOf(box), box, glyph);
    }),
  ];
}
