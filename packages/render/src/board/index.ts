export { boardSvg, sceneSvg, tileSvg } from './board-svg.ts';
export {
  type Box,
  boxOfCell,
  CELL_SIZE,
  cellAtPoint,
  type Point,
  segmentOfSide,
  sideAtPoint,
} from './coordinates.ts';
export { gameScene } from './game-scene.ts';
export type { BoardScene, Overlay } from './scene.ts';
export { boardScene } from './set-up/scene.ts';
export { textMap } from './text-map.ts';
export { boxOfZone } from './zone-layout.ts';
