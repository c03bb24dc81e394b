import {
  gamesOf,
  ImportError,
  type Imported,
  type ImportReport,
  importDeck,
  type Skipped,
} from '@shamble/convert';
import { builtInLibrary } from '@shamble/packs';
import { ContentError, limits } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import { Command, Option } from 'commander';
import { readBounded } from '../files/read.ts';
import { writeFile } from '../files/write.ts';
import { formatOption } from '../options.ts';
import { note, print, safeLine, toJson } from '../terminal.ts';

interface Options {
  game?: string;
  output?: string;
  format: 'yaml' | 'json';
  force?: boolean;
}

const LONGEST_EXCERPT = 80;

export const command = new Command('import')
  .description('turn a Magic list, a Dvorak page, Lackey data or a spreadsheet into a deck')
  .argument('<file>', 'the file, whose content tells its format')
  .addOption(
    new Option('--game <game>', 'the game that it is for, if the content does not tell').choices(
      gamesOf(builtInLibrary),
    ),
  )
  .option('-o, --output <file>', 'write the deck to this file')
  .addOption(formatOption('print the deck, or a report of what was read', ['yaml', 'json']))
  .option('--force', 'replace the file if it exists')
  .action((path: string, { game, output, format, force }: Options) => {
    const { yaml, report } = read(path, game);
    if (output !== undefined) writeFile(output, yaml, { overwrite: force });
    if (format === 'json') return print(toJson(report));
    if (output === undefined) process.stdout.write(yaml);
    describe(path, report);
  });

function read(path: string, game: string | undefined): Imported {
  const bytes = readBounded(path, limits.bytes);
  try {
    return importDeck(bytes, { library: builtInLibrary, game, fileName: path });
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    describeSkipped(path, error.skipped);
    throw new ContentError(`Cannot import ${path}. ${error.message}`);
  }
}

function describe(path: string, { source, piles, skipped, notes }: ImportReport): void {
  describeSkipped(path, skipped);
  for (const { line, message } of notes) {
    note(safeLine(`${line === undefined ? path : `${path}:${line}`}: note: ${message}`));
  }
  const totals = Object.entries(piles).map(
    ([pile, cards]) => `${counted(cards, 'card')} in ${pile}`,
  );
  note(`Read as ${source}: ${totals.join(', ')}; ${counted(skipped.length, 'line')} skipped.`);
}

function describeSkipped(path: string, skipped: readonly Skipped[]): void {
  for (const { line, text, reason } of skipped) {
    const excerpt = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
    note(safeLine(`${path}:${line}: skipped (${reason}): ${excerpt.trim()}`));
  }
}
