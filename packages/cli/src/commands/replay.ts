import { checkReplay } from '@shamble/play';
import { Command } from 'commander';
import { ExitCode } from '../exit.ts';
import { loadContent } from '../load.ts';
import { formatOption } from '../options.ts';
import { replayText } from '../play/replay-text.ts';
import { colorsFor, print, toJson } from '../terminal.ts';

export const command = new Command('replay')
  .description('retell a recorded game, and check that it still goes the same way')
  .argument('<file>', 'a replay or a saved game')
  .addOption(formatOption('how to print it', ['pretty', 'json']))
  .action((path: string, { format }: { format: 'pretty' | 'json' }) => {
    // A game that can no longer be set up still has its log.
    const check = checkReplay(loadContent(path, ['replay'], { despite: 'unfit-save' }).content);
    print(format === 'json' ? toJson(check) : replayText(check, colorsFor(process.stdout)));
    if (!check.matches) process.exitCode = ExitCode.content;
  });
