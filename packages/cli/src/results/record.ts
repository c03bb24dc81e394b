import { DEFAULT_ROUND_CAP, type Study } from '@shamble/engine';
import { simulationReport, storeResults, winRateSentence } from '@shamble/render';
import { withSortedKeys } from '@shamble/schema/internal';
import { writeFile } from '../files/write.ts';
import { ProgressBar } from '../progress.ts';
import { playInWorkers } from '../simulate/pool.ts';
import { gamesOf } from '../simulate/shards.ts';
import { print, safeLine } from '../terminal.ts';
import { type Recordable, recordedReport } from './recordable.ts';

export interface RecordOptions {
  games: number;
  jobs?: number;
  force?: boolean;
}

/** Plays and records the reference bot's games, unless enough are recorded, and says how they went. */
export async function record(recordable: Recordable, options: RecordOptions): Promise<void> {
  const { name, subject, resultsPath } = recordable;
  const { games, jobs, force } = options;
  const recorded = force ? undefined : recordedReport(recordable);
  if (recorded && recorded.games >= games) {
    print(safeLine(`${name} (fresh): ${winRateSentence(recorded)}`));
    return;
  }
  const study: Study = { subject, bot: 'reference', seed: '1', roundCap: DEFAULT_ROUND_CAP };
  const bar = new ProgressBar(process.stderr, games);
  const onProgress = (played: number): void => bar.show(played);
  const tally = await playInWorkers(study, gamesOf(games), { jobs, onProgress }).finally(() =>
    bar.clear(),
  );
  const text = JSON.stringify(withSortedKeys(storeResults(study, tally)));
  writeFile(resultsPath, `${text}\n`, { overwrite: true });
  print(safeLine(`${name}: ${winRateSentence(simulationReport(study, tally))}`));
}
