import {
  EMPTY_TALLY,
  mergeTallies,
  Simulation,
  type Study,
  type Subject,
  type Tally,
} from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentsOf, parseContent } from '@shamble/schema';

/** A set-up of a built-in pack. */
export function builtInSetup(pack: string, id: string): Subject {
  const catalog = catalogFor(builtInLibrary, [], pack);
  const content = contentsOf(catalog.packs, 'setup').find((each) => each.id === id);
  if (!content) throw new RangeError(`${pack} has no ${id}`);
  return { content, catalog, pack, seating: {} };
}

/** A mission for two on a block that no zombie comes to, so that its rules alone decide it. */
export function quietBlock(keys: string): Subject {
  const text = `format: 1
kind: mission
id: quiet-block
title: Quiet Block
uses: [zombicide-1e]
survivors: { min: 1, max: 2 }
board: { tiles: [[7B]], start: D2 }
${keys}`;
  const content = parseContent(text, 'quiet-block.yaml');
  if (content.kind !== 'mission') throw new TypeError('It is no mission');
  return { content, catalog: catalogFor(builtInLibrary, content.uses), seating: {} };
}

export function studyOf(subject: Subject, changes: Partial<Study> = {}): Study {
  return { subject, bot: 'random', seed: 's', roundCap: 100, ...changes };
}

export function tallyOf(study: Study, games: number): Tally {
  const simulation = new Simulation(study);
  let tally = EMPTY_TALLY;
  for (let game = 1; game <= games; game++) tally = mergeTallies(tally, simulation.play(game));
  return tally;
}
