import { builtInLibrary } from '@shamble/packs';
import { catalogFor, parseContent } from '@shamble/schema';
import type { Match } from '../../../kernel/match.ts';
import { compileZombicide, type ZombicideGame } from '../../game.ts';
import type { ZombicideTypes } from '../../model/protocol.ts';
import { given } from '../../testing.ts';

const FIELD =
  'tiles: [[field]], faces: [{ id: field, grid: [abc, def, ghi], zones: { a: park, b: park, c: park, d: park, e: park, f: park, g: park, h: park, i: dark-room }, openings: [h-i] }]';

/** Plays an example. `FIELD` in it stands for a tile of open zones, with a dark room in C3 that opens to B3. */
export function inParis(body: string): Match<ZombicideTypes> {
  return given(body.replace('FIELD', FIELD), 'pariz');
}

/** The game of a position, written as one flow map. */
export function gameAt(position: string): ZombicideGame {
  const example = parseContent(
    `{ format: 1, kind: example, id: test, title: Test, steps: [{}], position: ${position.replace('FIELD', FIELD)} }`,
  );
  if (example.kind !== 'example' || !example.position)
    throw new Error('The text is not a position');
  return compileZombicide(example.position, catalogFor(builtInLibrary, ['pariz']));
}
