export { type BoardOptions, boardSvg, sceneSvg, tileSvg } from './board-svg.ts';
export {
  type Box,
  boxOfCell,
  CELL_SIZE,
  cellAtPoint,
  type Point,
  type Segment,
  segmentOfSide,
  sideAtPoint,
} from './coordinates.ts';
export { gameScene } from './game-scene.ts';
export type { BoardScene, Fixture, Label, Overlay, Piece, PieceKind } from './scene.ts';
export { boardScene } from './set-up/scene.ts';
export { textMap } from './text-map.ts';
export { boxOfZone } from './zone-layout.ts';
