import type { Diagnostic, Location } from '@shamble/lint';
import { createLineIndex, type Path } from '@shamble/schema';
import { thingsMeantBy } from '../board/pieces.ts';
import type { DraftFile } from '../draft/draft-file.ts';

export interface BoardProblem {
  readonly problem: Diagnostic;
  /** Where in the file it and the links of its chain are. */
  readonly places: readonly Path[];
  /** The things on the board that those are or name, in the order of the chain. */
  readonly things: readonly Path[];
}

/** Nothing is on the board to mark for these, since it is what they lack. */
const LACKS: readonly string[] = ['no-start', 'no-exit', 'no-goal'];

/** The errors and warnings of a file that concern its board. */
export function boardProblemsOf(file: DraftFile): BoardProblem[] {
  const source = file.source.value;
  if (!source) return [];
  const pathAt = (place: Location): Path[] =>
    place.file === file.path
      ? [source.pathAt(createLineIndex(source.text).offsetAt(place)).path]
      : [];
  return file.problems.flatMap((problem) => {
    const { severity, code, path = [], related = [] } = problem;
    if (severity === 'info') return [];
    const places = [path, ...related.flatMap(pathAt)];
    const meant = places.flatMap((place) => thingsMeantBy(source.data, place));
    const things = [...new Map(meant.map((thing) => [thing.join(), thing])).values()];
    const isOfBoard =
      things.length > 0 || LACKS.includes(code) || ['board', 'goals'].includes(String(path[0]));
    return isOfBoard ? { problem, places, things } : [];
  });
}
