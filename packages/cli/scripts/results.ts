// npm run results -- [NAME...] [--force]: records the reference bot's results and winning replays.

import { DEFAULT_ROUND_CAP, type Study } from '@shamble/engine';
import { type Report, simulationReport, storeResults, winRateSentence } from '@shamble/render';
import { withSortedKeys } from '@shamble/schema/internal';
import { Command } from 'commander';
import { writeFile } from '../src/files/write.ts';
import { wholeNumber } from '../src/options.ts';
import { playInWorkers } from '../src/simulate/pool.ts';
import { gamesOf } from '../src/simulate/shards.ts';
import { findShipped, recordedReport, type Shipped } from './results/shipped.ts';
import { faultOfReplay, searchForWin } from './results/winning-replay.ts';

const command = new Command('npm run results --')
  .argument('[name...]', 'packs, ids of missions or set-ups, or <pack>/<id> (default: all)')
  .option('--games <N>', 'the games behind each result', wholeNumber(1, 1_000_000), 200)
  .option('--force', 'record what is fresh too, as is needed when a bot has changed')
  .parse();
const { games, force } = command.opts<{ games: number; force?: true }>();

function freshReport(shipped: Shipped): Report | undefined {
  const report = force ? undefined : recordedReport(shipped);
  return report && report.games >= games ? report : undefined;
}

async function recordResults(study: Study, path: string): Promise<Report> {
  const tally = await playInWorkers(study, gamesOf(games));
  const text = JSON.stringify(withSortedKeys(storeResults(study, tally)));
  writeFile(path, `${text}\n`, { overwrite: true });
  return simulationReport(study, tally);
}

const answersTo = ({ name }: Shipped, asked: string): boolean =>
  name === asked || name.split('/').includes(asked);

const everything = findShipped();
const unknown = command.args.find((asked) => !everything.some((each) => answersTo(each, asked)));
if (unknown) {
  command.error(
    `Nothing is called ${unknown}. Try: ${everything.map(({ name }) => name).join(' ')}`,
  );
}

for (const shipped of everything) {
  const { name, subject, resultsPath } = shipped;
  if (command.args.length > 0 && !command.args.some((asked) => answersTo(shipped, asked))) continue;
  const study: Study = { subject, bot: 'reference', seed: '1', roundCap: DEFAULT_ROUND_CAP };
  const fresh = freshReport(shipped);
  const report = fresh ?? (await recordResults(study, resultsPath));
  console.log(`${name}${fresh ? ' (fresh)' : ''}: ${winRateSentence(report)}`);

  if (subject.content.kind !== 'mission' || faultOfReplay(shipped) === undefined) continue;
  const win = searchForWin(subject);
  if (win) {
    writeFile(shipped.replayPath, win, { overwrite: true });
    console.log('  Recorded a winning replay.');
  } else {
    console.error('  No winning replay was found.');
    process.exitCode = 1;
  }
}
