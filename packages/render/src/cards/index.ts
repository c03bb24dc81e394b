export { runsOf } from '../type/runs.ts';
export type { CardBack, CardFace } from './face.ts';
export { cardFaceOf, cardFaces } from './faces/card-faces.ts';
export { type Overflow, overflowingCards } from './overflow.ts';
export type { CardSize } from './sizes.ts';
export {
  type CardOptions,
  cardBackSvg,
  cardGridSvg,
  cardRowSvgs,
  cardSvg,
  type GridOptions,
} from './svg.ts';
