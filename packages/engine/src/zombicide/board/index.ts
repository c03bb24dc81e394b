export { addressOf, borderAt, columnName, rowName, zoneAt } from './addresses.ts';
export { buildGeometry, geometryAtSetUp } from './build-geometry.ts';
export * from './geometry.ts';
export { cellBeyond, zoneOfCell } from './grid.ts';
export { layTiles } from './lay-tiles.ts';
export { zonesInSight } from './sight-lines.ts';
export { turnedFace } from './turned-face.ts';
export { fromIndoors, takesDoor } from './walls.ts';
