import { NOWHERE } from '@shamble/engine';
import { INK, SOFT_INK, STEEL, WHITE } from '../../board/draw/palette.ts';
import { DASHED, disc, shape } from '../../board/draw/shapes.ts';
import type { Drawing } from '../../board/drawing.ts';
import type { Piece } from '../../board/scene.ts';
import { catacombCards } from './cards.ts';

declare module '../../board/scene.ts' {
  interface FeaturePieces {
    exploration: true;
    symbol: true;
  }
}

export const drawing: Drawing = {
  printedOn: ({ tiles, zoneOfLetter }, language) =>
    tiles.flatMap(({ face, slot }, tile) =>
      (slot ? (face.symbols ?? []) : []).map((letter, index): Piece => {
        const zone = zoneOfLetter[tile]?.get(letter) ?? NOWHERE;
        return {
          kind: 'symbol',
          zone,
          code: String(index + 1),
          name: language.say('legend.catacomb-symbol'),
        };
      }),
    ),
  faceOf(token, { table }, language) {
    if (token.kind !== 'exploration') return undefined;
    // In play, the side tells two tokens of one zone apart.
    const name =
      table.round === 0 ? language.say('legend.exploration') : `Unexplored way ${token.side}`;
    return { kind: 'exploration', name };
  },
  glyphs: {
    exploration: ({ write }) => [
      shape('M-14 15V-2a14 14 0 0 1 28 0V15z', STEEL),
      shape('M-9 15V-1a9 9 0 0 1 18 0V15z', INK),
      write('?', 15, WHITE, { y: 5 }),
    ],
    symbol: ({ code, write }) => [
      disc(10, WHITE, { stroke: SOFT_INK, ...DASHED }),
      write(code, 12, SOFT_INK),
    ],
  },
  marks: [[['exploration'], '?', 'unexplored way']],
  cardsOf: (deck, names) => (deck.type === 'catacomb' ? catacombCards(deck, names) : undefined),
};
