import {
  codePages,
  EncodingError,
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
import { uninterrupted } from '../files/uninterrupted.ts';
import { writeFile } from '../files/write.ts';
import { formatOption } from '../options.ts';
import { note, output, print, safeLine, toJson } from '../terminal.ts';

interface Options {
  game?: string;
  encoding?: string;
  output?: string;
  format: 'yaml' | 'json';
  force?: boolean;
}

const LONGEST_EXCERPT = 80;
const NAME_THE_ENCODING =
  'Or add --encoding windows-1252 for Western European text, or windows-1251 for Cyrillic.';

export const command = new Command('import')
  .description('turn a Magic list, a Dvorak page, Lackey data or a spreadsheet into a deck')
  .argument('<file>', 'the file, whose content tells its format')
  .addOption(
    new Option('--game <game>', 'the game that it is for, if the content does not tell').choices(
      gamesOf(builtInLibrary),
    ),
  )
  .addOption(
    new Option('--encoding <encoding>', 'the code page of a file that is not UTF-8').choices(
      Object.keys(codePages),
    ),
  )
  .option('-o, --output <file>', 'write the deck to this file')
  .addOption(formatOption('print the deck, or a report of what was read', ['yaml', 'json']))
  .option('--force', 'replace the file if it exists')
  .action(async (path: string, options: Options) => {
    const { output: file, format, force } = options;
    const { yaml, report } = read(path, options);
    if (file !== undefined) {
      await uninterrupted(() => writeFile(file, yaml, { overwrite: force, source: path }));
    }
    if (format === 'json') return print(toJson(report));
    if (file === undefined) output(yaml);
    describe(path, report);
  });

function read(path: string, { game, encoding }: Options): Imported {
  const bytes = readBounded(path, limits.bytes);
  try {
    return importDeck(bytes, { library: builtInLibrary, game, encoding, fileName: path });
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    describeSkipped(path, error.skipped);
    const advice = error instanceof EncodingError ? ` ${NAME_THE_ENCODING}` : '';
    throw new ContentError(`Cannot import ${path}. ${error.message}${advice}`);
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
