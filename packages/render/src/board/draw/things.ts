import type { Path } from '@shamble/schema';
import { type Child, element, rounded } from '../../svg/index.ts';
import { segmentOfFixture } from '../boundaries.ts';
import { type Box, centreOf, isUpright, lengthOf, middleOf, type Point } from '../coordinates.ts';
import type { BoardScene, Look } from '../scene.ts';
import { textWidth } from '../text-lines.ts';
import { type Caption, layOutScene } from '../zone-layout.ts';
import { fixtureGlyph } from './fixture-glyphs.ts';
import { ALARM, INK, SELECTION, SOFT_INK, WHITE } from './palette.ts';
import { type Pen, scaledPen } from './pen.ts';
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

function badgeWidth(text: string, size: number): number {
  return text ? textWidth(text, size) + size * 1.7 : size * 1.5;
}

/** A tile's id, with an arrow to where its top edge now lies. */
export function tileBadge(text: string, turn: number, size: number): Child {
  const width = badgeWidth(text, size);
  return [
    plate(width, size * 1.42, INK, { rx: size * 0.71, stroke: 'none' }),
    shape('M0-5 4.5 0H1.5V5h-3V0h-3z', WHITE, {
      stroke: 'none',
      transform: `translate(${rounded(size * 0.75 - width / 2)}) rotate(${turn}) scale(${rounded(size / 12)})`,
    }),
    text !== '' && lettering(text, size, WHITE, 0, { x: size * 0.45 }),
  ];
}

function drawCaption(scene: BoardScene, caption: Caption, box: Box, { language, art }: Pen): Child {
  const { size } = caption;
  const centre = art.place(centreOf(box));
  if (caption.kind === 'tile') {
    const { face, turn, slot } = caption.tile;
    const look = {
      name: language.say('legend.tile', { id: face.id }),
      path: slot ? ['board', 'tiles', slot.row, slot.column] : undefined,
    };
    const turned = `${face.id} ${turn}°`;
    const text = turn > 0 && badgeWidth(turned, size) < box.width - 8 ? turned : face.id;
    return drawThing(
      scene,
      look,
      centre,
      { width: badgeWidth(text, size), height: size * 1.42 },
      tileBadge(text, turn, size),
    );
  }
  const { kind, text, path } = caption;
  if (kind === 'name')
    return movedTo(centre, lettering(text, size, SOFT_INK, 0, { 'font-weight': 400 }));
  const width = textWidth(text, size) + 6;
  const glyph = [
    plate(width, box.height + 1, WHITE, { stroke: 'none' }),
    lettering(text, size, INK),
  ];
  return drawThing(scene, { name: text, path }, centre, { width, height: box.height }, glyph);
}

/** All that lies on the floor: doors, barricades, words, tokens and figures. */
export function drawThings(scene: BoardScene, pen: Pen): Child {
  const { captions, pieces } = layOutScene(scene, pen);
  return [
    scene.fixtures.map((fixture) => {
      const segment = segmentOfFixture(scene.geometry, fixture);
      if (!segment) return undefined;
      const length = lengthOf(segment);
      const size = isUpright(segment)
        ? { width: 16, height: length - 8 }
        : { width: length - 8, height: 16 };
      return drawThing(
        scene,
        fixture,
        pen.art.place(middleOf(segment)),
        size,
        fixtureGlyph(fixture, length, pen),
      );
    }),
    captions.map(({ caption, box }) => drawCaption(scene, caption, box, pen)),
    pieces.map(({ piece, box }) => {
      const scale = rounded(box.width / GLYPH_SIZE);
      const glyph = element(
        'g',
        { transform: `scale(${scale})` },
        pieceGlyph(piece, scaledPen(pen, scale)),
      );
      return drawThing(scene, piece, pen.art.place(centreOf(box)), box, glyph);
    }),
  ];
}
