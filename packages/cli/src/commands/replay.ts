import { Command } from 'commander';
import { ExitCode } from '../exit.ts';
import { loadContent } from '../load.ts';
import { formatOption } from '../options.ts';
import { retell, retellingText } from '../play/retelling.ts';
import { colorsFor, print, toJson } from '../terminal.ts';

export const command = new Command('replay')
  .description('retell a recorded game, and check that it still goes the same way')
  .argument('<file>', 'a replay or a saved game')
  .addOption(formatOption('how to print it', ['pretty', 'json']))
  .action((path: string, { format }: { format: 'pretty' | 'json' }) => {
    const retelling = retell(loadContent(path, ['replay']).content);
    print(
      format === 'json' ? toJson(retelling) : retellingText(retelling, colorsFor(process.stdout)),
    );
    if (!retelling.matches) process.exitCode = ExitCode.content;
  });
