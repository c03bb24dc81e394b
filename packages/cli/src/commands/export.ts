import { Command, Option } from 'commander';
import { exportFile } from '../export/one-file.ts';
import { type ExportOptions, exportFormats } from '../export/options.ts';
import { writeTabletop } from '../export/tabletop.ts';
import { checkWritable, writeFile } from '../files/write.ts';
import { loadContent } from '../load.ts';
import { wholeNumber } from '../options.ts';
import { note, safeLine, safeText } from '../terminal.ts';

function inAnyCase(option: Option, choices: readonly string[]): Option {
  const { parseArg } = option.choices(choices);
  return option.argParser((value, previous) => parseArg?.(value.toLowerCase(), previous));
}

export const command = new Command('export')
  .description('print a deck, a mission or tiles, or write a deck for another program')
  .argument('<file>', 'a deck, a mission or tiles')
  .addOption(
    inAnyCase(new Option('--to <format>', 'what to write'), exportFormats).makeOptionMandatory(),
  )
  .option('-o, --output <path>', 'the file to write, or the folder for tts')
  .option('--force', 'replace files that exist')
  .addOption(
    inAnyCase(new Option('--paper <paper>', 'pdf: the paper'), ['a4', 'letter']).default('a4'),
  )
  .addOption(
    inAnyCase(new Option('--size <size>', 'the size of cards'), ['poker', 'mini']).default('poker'),
  )
  .option('--backs', 'pdf: add pages of backs, for printing on both sides')
  .option('--bleed', 'pdf: run each card 3 mm past its edge')
  .option('--no-cut-marks', 'pdf: leave out the cut marks')
  .option('--card <name>', 'svg, png: draw only this card')
  .option('--width <pixels>', 'png: the width of the picture', wholeNumber(16, 16_000))
  .option('--image-base <url>', 'tts: the address of the folder that will hold the images')
  .action(async (path: string, options: ExportOptions) => {
    const { content, catalog } = loadContent(path, ['deck', 'mission', 'tiles']);
    const { to, force } = options;
    if (content.kind === 'deck' && to === 'tts') return writeTabletop(content, catalog, options);

    const wouldGarble = (to === 'pdf' || to === 'png') && process.stdout.isTTY;
    const output = options.output ?? (wouldGarble ? `${content.id}.${to}` : undefined);
    if (output !== undefined) checkWritable(output, { overwrite: force });
    const { data, notes } = await exportFile(content, catalog, options);
    for (const text of notes) note(safeLine(text));
    if (output === undefined) {
      process.stdout.write(
        typeof data === 'string' && process.stdout.isTTY ? safeText(data) : data,
      );
    } else {
      writeFile(output, data, { overwrite: force });
      note(safeLine(`Wrote ${output}`));
    }
  });
