// npm run results -- [NAME...] [--force]: records the reference bot's results and winning replays.

import { existsSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { Command } from 'commander';
import { writeFile } from '../src/files/write.ts';
import { wholeNumber } from '../src/options.ts';
import { type RecordOptions, record } from '../src/results/record.ts';
import { findRecordable, type Recordable } from '../src/results/recordable.ts';
import { findShipped } from './results/shipped.ts';
import { faultOfReplay, searchForWin } from './results/winning-replay.ts';

const command = new Command('npm run results --')
  .argument(
    '[name...]',
    'folders, packs, ids of missions or set-ups, or <pack>/<id> (default: all)',
  )
  .option('--games <N>', 'the games behind each result', wholeNumber(1, 1_000_000), 200)
  .option('--force', 'record what is fresh too, as is needed when a bot has changed')
  .parse();
const options = command.opts<RecordOptions>();

const answersTo = ({ name, target }: Recordable, asked: string): boolean =>
  name === asked || name.split('/').includes(asked) || target.foundIn === resolve(asked);
const isAsked = (each: Recordable): boolean =>
  command.args.length === 0 || command.args.some((asked) => answersTo(each, asked));

const folders = [...(process.env.SHAMBLE_PACKS ?? '').split(delimiter), ...command.args];
const outside = findRecordable(folders.filter((folder) => existsSync(folder)));
const ours = findShipped();
const everything = [...outside, ...ours];
const unknown = command.args.find((asked) => !everything.some((each) => answersTo(each, asked)));
if (unknown) {
  command.error(
    `Nothing is called ${unknown}. Try a folder, or: ${everything.map(({ name }) => name).join(' ')}`,
  );
}

for (const each of outside.filter(isAsked)) await record(each, options);
for (const shipped of ours.filter(isAsked)) {
  const { subject } = shipped;
  await record(shipped, options);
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
