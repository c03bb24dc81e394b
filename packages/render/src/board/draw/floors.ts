import { cellBeyond, type Geometry, NOWHERE, zoneOfCell } from '@shamble/engine';
import { type Cell, sides, type Terrain } from '@shamble/schema';
import { type Child, element } from '../../svg/index.ts';
import { boxOfCell, CELL_SIZE, segmentOfSide } from '../coordinates.ts';
import type { BoardScene } from '../scene.ts';
import { SOFT_INK } from './palette.ts';
import { line, pathOf } from './shapes.ts';

interface Floor {
  readonly fill: string;
  /** Relative moves from a cell's corner. SVG patterns would need ids, which clash on a page. */
  readonly texture?: { readonly d: string; readonly stroke: string };
}

export const FLOORS: Readonly<Record<Terrain, Floor>> = {
  street: { fill: '#c5c9d0' },
  alley: {
    fill: '#dfeef0',
    texture: { d: 'm32 0 32 32-32 32-32-32z', stroke: '#bcd8dc' },
  },
  park: {
    fill: '#cfe4b4',
    texture: { d: 'm10 14 3 5 3-6m30 33 3 5 3-6', stroke: '#7fa85c' },
  },
  corridor: {
    fill: '#d3cabb',
    texture: { d: 'm10 14h5m30 6h4m-26 30h5m22 4h3', stroke: '#968a75' },
  },
  room: { fill: '#f6e6c6' },
  'dark-room': {
    fill: '#c3b5c9',
    texture: { d: 'm0 32 32-32m-32 64 64-64m-32 64 32-32', stroke: '#a493ad' },
  },
  chamber: {
    fill: '#e6cdb0',
    texture: { d: 'm0 16h64m-64 32h64m-48-32v32m32 0v16m0-64v16', stroke: '#cfb08c' },
  },
};

export function areaOf(cells: readonly Cell[]): string {
  return cells
    .map(boxOfCell)
    .map(({ x, y }) => `M${x} ${y}h${CELL_SIZE}v${CELL_SIZE}h-${CELL_SIZE}z`)
    .join('');
}

export function drawFloor(terrain: Terrain, cells: readonly Cell[]): Child {
  const { fill, texture } = FLOORS[terrain];
  return [
    element('path', { d: areaOf(cells), fill }),
    texture &&
      line(
        cells
          .map(boxOfCell)
          .map(({ x, y }) => `M${x} ${y}${texture.d}`)
          .join(''),
        texture.stroke,
        1.2,
      ),
  ];
}

/** Each zone's floor, greyed where rubble covers it. */
export function drawFloors({ geometry, pieces }: BoardScene): Child {
  const buried = new Set(pieces.flatMap(({ kind, zone }) => (kind === 'rubble' ? zone : [])));
  return geometry.zones
    .filter(({ cells }) => cells.length > 0)
    .map(({ id, name, terrain, cells }) =>
      element(
        'g',
        { 'data-zone': name },
        drawFloor(terrain, cells),
        buried.has(id) &&
          element('path', { d: areaOf(cells), fill: '#7d7568', 'fill-opacity': 0.35 }),
      ),
    );
}

/** The line around a group of cells. */
export function outlineOf(cells: readonly Cell[]): string {
  const isInside = ({ column, row }: Cell): boolean =>
    cells.some((cell) => cell.column === column && cell.row === row);
  const edges = cells.flatMap((cell) =>
    sides.filter((side) => !isInside(cellBeyond(cell, side))).map((side) => ({ cell, side })),
  );
  return pathOf(edges.map(segmentOfSide));
}

export function drawSeam(d: string): Child {
  return line(d, SOFT_INK, 1, { 'stroke-dasharray': '1 4', 'stroke-linecap': 'round' });
}

/** Where one tile meets the next. */
export function drawSeams(geometry: Geometry): Child {
  const size = geometry.cellsPerTile;
  const length = size * CELL_SIZE;
  const seams = geometry.tiles.flatMap(({ slot }) => {
    if (!slot) return [];
    const corner = { column: slot.column * size, row: slot.row * size };
    const { x, y } = boxOfCell(corner);
    const meets = (side: 'north' | 'west'): boolean =>
      zoneOfCell(geometry, cellBeyond(corner, side)) !== NOWHERE;
    return [
      meets('north') ? `M${x} ${y}h${length}` : '',
      meets('west') ? `M${x} ${y}v${length}` : '',
    ];
  });
  return drawSeam(seams.join(''));
}
