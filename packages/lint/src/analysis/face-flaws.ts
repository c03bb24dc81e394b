import { cellBeyond } from '@shamble/engine';
import { type Cell, type Path, parseCell, type Side, type TileFace } from '@shamble/schema';
import { quote } from '@shamble/schema/internal';

interface Flaw {
  path: Path;
  part?: 'key';
  message: string;
}

const known = new WeakMap<TileFace, Flaw[]>();

/** Where a face's drawing contradicts itself, with paths from the face. */
export function flawsOf(face: TileFace): Flaw[] {
  const grid = known.has(face) ? [] : [...gridFlaws(face)];
  const flaws = known.get(face) ?? (grid.length > 0 ? grid : [...featureFlaws(face)]);
  known.set(face, flaws);
  return flaws;
}

function* gridFlaws({ grid, zones }: TileFace): Iterable<Flaw> {
  const seen = new Set<string>();
  for (const [index, row] of grid.entries()) {
    const path = ['grid', index];
    if (row.length !== grid.length) {
      const message = `A tile is square, so each of its ${grid.length} rows needs ${grid.length} letters. This one has ${row.length}.`;
      yield { path, message };
    }
    for (const letter of row) {
      if (!seen.has(letter) && !zones[letter]) {
        yield {
          path,
          message: `The letter ${quote(letter)} has no terrain. Add it under "zones".`,
        };
      }
      seen.add(letter);
    }
  }
}

function* featureFlaws(face: TileFace): Iterable<Flaw> {
  const letters = face.grid.join('');
  const absent = (letter: string): string => `The grid has no zone ${quote(letter)}.`;
  for (const key of ['zones', 'names'] as const) {
    for (const letter of Object.keys(face[key] ?? {})) {
      if (!letters.includes(letter))
        yield { path: [key, letter], part: 'key', message: absent(letter) };
    }
  }
  for (const key of ['manholes', 'symbols'] as const) {
    for (const [index, letter] of (face[key] ?? []).entries()) {
      if (!letters.includes(letter)) yield { path: [key, index], message: absent(letter) };
    }
  }
  for (const key of ['openings', 'walls', 'edge-openings', 'edge-walls', 'doors'] as const) {
    for (const [index, place] of (face[key] ?? []).entries()) {
      const message =
        typeof place === 'string' ? pairFlaw(face, place) : sideFlaw(face, key, place);
      if (message) yield { path: [key, index], message };
    }
  }
}

function pairFlaw({ grid }: TileFace, pair: string): string | undefined {
  const [one = '', other = ''] = pair.split('-');
  const columns = grid.map((_, column) => grid.map((row) => row[column]).join(''));
  const touch = [...grid, ...columns].some(
    (line) => line.includes(one + other) || line.includes(other + one),
  );
  if (touch && one !== other) return undefined;
  return `The zones ${quote(one)} and ${quote(other)} share no border in the grid.`;
}

function sideFlaw(
  { grid }: TileFace,
  key: string,
  place: { at: string; side: Side },
): string | undefined {
  const letterAt = ({ row, column }: Cell): string | undefined => grid[row]?.[column];
  const cell = parseCell(place.at);
  if (!cell || !letterAt(cell))
    return `${place.at} is not on this tile, whose own grid starts at A1.`;
  const beyond = letterAt(cellBeyond(cell, place.side));
  const where = `The ${place.side} side of ${place.at}`;
  if (beyond === letterAt(cell)) return `${where} lies inside one zone.`;
  if (key === 'edge-openings' && beyond)
    return `${where} is not the tile's edge. List it under "openings".`;
  if (key === 'edge-walls' && beyond)
    return `${where} is not the tile's edge. List its two zones under "walls".`;
  if (key === 'openings' && !beyond)
    return `${where} is the tile's edge. List it under "edge-openings".`;
  return undefined;
}
