import { makeCell, parseCell, type TileFace } from '@shamble/schema';
import { range } from '@shamble/schema/internal';

type CellSide = TileFace['doors'][number];

/** The sides of the small cells that lie along one side of a large one. */
function along({ at, side }: CellSide, factor: number): CellSide[] {
  const cell = parseCell(at);
  if (!cell) return [];
  const depth = side === 'east' || side === 'south' ? factor - 1 : 0;
  return range(0, factor - 1).map((step) => {
    const [across, down] = side === 'east' || side === 'west' ? [depth, step] : [step, depth];
    const small = { column: cell.column * factor + across, row: cell.row * factor + down };
    return { at: makeCell(small), side };
  });
}

function divide(face: TileFace, factor: number): TileFace {
  const spread = (place: CellSide): CellSide[] => along(place, factor);
  return {
    ...face,
    grid: face.grid.flatMap((row) =>
      Array<string>(factor).fill(row.replace(/./g, (letter) => letter.repeat(factor))),
    ),
    openings: face.openings.flatMap<string | CellSide>((gap) =>
      typeof gap === 'string' ? gap : spread(gap),
    ),
    'edge-openings': face['edge-openings'].flatMap(spread),
    'edge-walls': face['edge-walls']?.flatMap(spread),
    doors: face.doors.flatMap((door) => spread(door).slice(0, 1)),
  };
}

const divided = new WeakMap<TileFace, Map<number, TileFace>>();

/** The same face on a grid of so many cells, if that is a multiple of its own. */
export function finerFace(face: TileFace, size: number): TileFace {
  const factor = size / face.grid.length;
  if (factor === 1 || !Number.isInteger(factor)) return face;
  const bySize = divided.get(face) ?? new Map<number, TileFace>();
  const finer = bySize.get(size) ?? divide(face, factor);
  divided.set(face, bySize.set(size, finer));
  return finer;
}
