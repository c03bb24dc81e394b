import {
  codePages,
  EncodingError,
  gamesOf,
  ImportError,
  type Imported,
  type ImportedMap,
  importDeck,
  importMap,
  isMap,
  type LeftOut,
  MOST_MAP_BYTES,
} from '@shamble/convert';
import { builtInLibrary } from '@shamble/packs';
import { ContentError } from '@shamble/schema';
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
  .description(
    'turn a list of cards into a deck, or a map of the Map Editor or zproject into a mission',
  )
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
  .option('-o, --output <file>', 'write the deck or mission to this file')
  .addOption(
    formatOption('print the deck or mission, or a report of what was read', ['yaml', 'json']),
  )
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

function read(path: string, { game, encoding }: Options): Imported | ImportedMap {
  const bytes = readBounded(path, MOST_MAP_BYTES);
  const options = { library: builtInLibrary, game, encoding, fileName: path };
  try {
    return (isMap(bytes) ? importMap : importDeck)(bytes, options);
  } catch (error) {
    if (!(error instanceof ImportError)) throw error;
    describeSkipped(path, error.skipped);
    const advice = error instanceof EncodingError ? ` ${NAME_THE_ENCODING}` : '';
    throw new ContentError(`Cannot import ${path}. ${error.message}${advice}`);
  }
}

const placeOf = (path: string, line: number | undefined): string =>
  line === undefined ? path : `${path}:${line}`;

function describe(path: string, report: (Imported | ImportedMap)['report']): void {
  const { source, skipped, notes } = report;
  describeSkipped(path, skipped);
  for (const { line, message } of notes) {
    note(safeLine(`${placeOf(path, line)}: note: ${message}`));
  }
  const [totals, unit] =
    'piles' in report
      ? [
          Object.entries(report.piles).map(
            ([pile, cards]) => `${counted(cards, 'card')} in ${pile}`,
          ),
          'line',
        ]
      : [[counted(report.tiles, 'tile'), counted(report.tokens, 'token')], 'piece'];
  note(`Read as ${source}: ${totals.join(', ')}; ${counted(skipped.length, unit)} skipped.`);
}

function describeSkipped(path: string, skipped: readonly LeftOut[]): void {
  for (const { line, text, reason } of skipped) {
    const excerpt = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
    note(safeLine(`${placeOf(path, line)}: skipped (${reason}): ${excerpt.trim()}`));
  }
}
