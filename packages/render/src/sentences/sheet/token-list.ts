import { type Board, listOf } from '@shamble/schema';
import { capitalise, groupBy, sum, unique } from '@shamble/schema/internal';
import { spaced } from '../english.ts';
import type { Names } from '../names.ts';
import type { SheetToken } from './sheet.ts';

function markOf(token: object, board: Board): string | undefined {
  if (board.doors.some((door) => door === token && door.open)) return 'open';
  const state = board.barricades.find((barricade) => barricade === token)?.state;
  return state && { complete: undefined, incomplete: 'incomplete', site: 'site only' }[state];
}

function atCells(name: string, cells: readonly string[]): SheetToken {
  return { name, count: cells.length, where: unique(cells).join(', ') };
}

/** What to take from the box, and where it goes. It gives no hidden objective's place away. */
export function tokenList(board: Board, { pieces }: Names): SheetToken[] {
  const groups = groupBy(pieces, ({ token, color, noun, shuffle }) => {
    if (shuffle !== undefined) return 'Face-down objective';
    const mark = markOf(token, board);
    return capitalise(spaced(color, noun.one, mark && `(${mark})`));
  });
  const copies = (token: object): number => {
    const count = board.tokens.find((marker) => marker === token)?.count;
    return typeof count === 'number' ? count : 1;
  };
  return [
    ...groups.map(([name, group]) => ({
      name,
      count: sum(group.map(({ token }) => copies(token))),
      where: inReadingOrder(unique(group.flatMap(({ where }) => where ?? []))).join(', '),
    })),
    atCells('Epic weapon crate', board.crates),
    atCells('Tree', board.trees?.at ?? []),
    atCells('Trapdoor', board.trapdoors.flat()),
    atCells('Zone under rubble', board.rubble),
    atCells('Exit', listOf(board.exit)),
  ].filter(({ count }) => count > 0);
}

/** Sorts ids and addresses as people do: `B2` before `B10`, `2M` before `10P`. */
export function inReadingOrder(items: readonly string[]): string[] {
  return [...items].sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
}
