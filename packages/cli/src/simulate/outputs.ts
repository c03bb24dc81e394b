import { join } from 'node:path';
import { recordReplay, type Simulation } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { narratorFor, type Report, reportPage } from '@shamble/render';
import { savedText } from '@shamble/schema/saved-text';
import { checkWritable, writeFiles } from '../files/write.ts';
import { note } from '../terminal.ts';
import type { SimulateOptions } from './options.ts';

type Outputs = Pick<SimulateOptions, 'html' | 'saveReplays' | 'force'>;

function replayPaths({ main }: Simulation, folder?: string): ['win' | 'loss', string][] {
  if (folder === undefined) return [];
  const pathOf = (ending: string): string =>
    join(folder, `${main.subject.content.id}.${ending}.replay.yaml`);
  return [
    ['win', pathOf('win')],
    ['loss', pathOf('loss')],
  ];
}

function replayText(simulation: Simulation, seed: string): string {
  const { subject, game } = simulation.main;
  const { event } = narratorFor(subject, game);
  return savedText(recordReplay(simulation.replay(seed), subject, builtInLibrary, event));
}

/** Refuses before the games are played what `writeOutputs` would refuse after. */
export function checkOutputs(simulation: Simulation, { html, saveReplays, force }: Outputs): void {
  const paths = replayPaths(simulation, saveReplays).map(([, path]) => path);
  for (const path of html === undefined ? paths : [html, ...paths]) {
    checkWritable(path, { overwrite: force, sparesContent: true });
  }
}

export function writeOutputs(simulation: Simulation, report: Report, options: Outputs): void {
  const files = new Map<string, string>();
  if (options.html !== undefined)
    files.set(options.html, reportPage(report, simulation.main.subject));
  for (const [ending, path] of replayPaths(simulation, options.saveReplays)) {
    const game = report.typical[ending];
    if (game) files.set(path, replayText(simulation, game.seed));
    else note(`There was no ${ending} to save.`);
  }
  writeFiles(files, { overwrite: options.force });
  for (const path of files.keys()) note(`Wrote ${path}`);
}
