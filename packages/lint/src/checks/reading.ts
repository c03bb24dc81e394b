import { limits, MAX_BOARD_SIDE } from '@shamble/schema';
import { lineAround, quote } from '@shamble/schema/internal';
import type { Subject } from '../analysis/subject.ts';
import type { Check, Finding } from './check.ts';
import { FATAL } from './check.ts';
import { exampleMission, examples } from './examples.ts';
import { unknownNamesWith } from './unknown-names.ts';

function* cutByComment(subject: Subject): Iterable<Finding> {
  const { source } = subject;
  if (!source.text.includes(' #')) return;
  for (const path of subject.mentions.prose) {
    const node = source.node(subject.inText(path));
    if (node?.type !== 'scalar' || node.style !== 'plain') continue;
    if (!/^ #\d/.test(source.text.slice(node.end, node.end + 3))) continue;
    const rest = source.text.slice(node.end, lineAround(source.text, node.end).end).trimEnd();
    const edit = { start: node.start, end: node.end + rest.length };
    const text = JSON.stringify(node.text + rest);
    yield {
      path,
      span: edit,
      message: `"#" starts a comment, so this text is only ${quote(node.text)}. Put all of it in quotes.`,
      fix: { title: 'Put the text in quotes', sure: false, edits: [{ ...edit, text }] },
    };
  }
}

/** Most findings with these codes come from the reader of `@shamble/schema`. */
export const readingChecks: Check[] = [
  {
    code: 'yaml-syntax',
    ...FATAL,
    title: 'The file is not valid YAML',
    explanation:
      'Nothing else can be checked until the file can be read. The usual causes are a bracket or quote that is never closed, a line that does not line up with its neighbours, and a missing space after a `:` or a `-`.',
    ...examples(exampleMission({ board: '\n    - { at: H1⟦| }⟧' })),
  },
  {
    code: 'tab-indentation',
    ...FATAL,
    title: 'A line is indented with a tab',
    explanation:
      'YAML tells what belongs to what by counting spaces, and forbids tabs at the start of a line. Indent by two spaces for each level. `--fix` does so when the whole file is indented with tabs.',
    ...examples(exampleMission().replace('  start', '⟦\t|  ⟧start')),
  },
  {
    code: 'unquoted-colon',
    ...FATAL,
    title: 'A text holds a colon but has no quotes',
    explanation:
      'A colon and a space end a key, wherever they stand. Put a text that holds them in quotes, or write `>` after its key and the text on the lines below.',
    ...examples(exampleMission({ title: '⟦|"⟧Day One: Corner Shop⟦|"⟧' })),
  },
  {
    code: 'cut-by-comment',
    severity: 'warning',
    title: 'A text is cut short by a #',
    explanation:
      'A `#` after a space starts a comment, so `Shop #2` is read as `Shop`. Put the text in quotes. For a comment that starts with a number, leave a space after the `#`.',
    ...examples(exampleMission({ title: '⟦|"⟧Corner Shop #2⟦|"⟧' })),
    find: cutByComment,
  },
  {
    code: 'curly-quotes',
    ...FATAL,
    title: 'Curly quotes stand around a name',
    explanation:
      'Word processors and phones turn `"` into `“` and `”`. They are welcome in stories and titles, but YAML does not take them for quotes, so around a name or a cell they become part of it.',
    ...examples(exampleMission().replace('A1', '⟦“A1”|A1⟧')),
    find: unknownNamesWith('curly-quotes'),
  },
  {
    code: 'no-break-space',
    ...FATAL,
    title: 'A space is not an ordinary space',
    explanation:
      'Text copied from a web page often holds no-break spaces. They look like spaces, and are welcome in stories and titles, but elsewhere YAML takes them for letters. The failing example has one after `start:`. `--fix` replaces them.',
    ...examples(exampleMission().replace('start: ', 'start:⟦\u00A0| ⟧')),
    find: unknownNamesWith('no-break-space'),
  },
  {
    code: 'duplicate-key',
    ...FATAL,
    title: 'A key appears twice in one map',
    explanation:
      'Only one of the two values could count, and tools disagree about which. Keep one, or join them in a list.',
    ...examples(exampleMission().replace('exit: H4', 'exit: ⟦H4\n  exit: H1|[H4, H1]⟧')),
  },
  {
    code: 'second-document',
    ...FATAL,
    title: 'The file holds a second document',
    explanation:
      'In YAML a line of three hyphens starts a new document. A Shamble file holds one, so what follows would be lost. Three hyphens at the very top are fine.',
    ...examples(exampleMission({ rest: '⟦---|⟧\nminutes: 30' })),
  },
  {
    code: 'yaml-version',
    severity: 'warning',
    title: 'The file asks for another version of YAML',
    explanation:
      'Every file is read as YAML 1.2, whatever it asks for. Other tools would obey the line and could read `no` or `010` differently.',
    ...examples(`⟦%YAML 1.1\n---\n|⟧${exampleMission()}`),
  },
  {
    code: 'bad-encoding',
    ...FATAL,
    title: 'The file is not UTF-8',
    explanation:
      'Older Windows programs save text as Windows-1252, which they call "ANSI". Its bytes for `é` or `’` mean other letters in other countries, so Shamble does not guess. Choose UTF-8 under "Save as". UTF-16 and a byte order mark are fine too. The two examples differ only in how they are saved.',
    ...examples(exampleMission({ title: 'Café Corner' })),
    savedAs: 'latin1',
  },
  {
    code: 'empty-file',
    ...FATAL,
    title: 'The file is empty',
    explanation:
      'The file holds nothing, or only comments. It may have been cut short while it was saved. `shamble new` writes a file to start from.',
    ...examples(`# My first mission\n⟦|${exampleMission()}⟧`),
  },
  {
    code: 'newer-format',
    ...FATAL,
    title: 'The file is in a newer format',
    explanation:
      '`format` is the version of the file format, not of your mission. Older formats are always read; a newer one needs a newer Shamble.',
    ...examples(exampleMission().replace('format: 1', 'format: ⟦99|1⟧')),
  },
  {
    code: 'limit-exceeded',
    ...FATAL,
    title: 'The file is past a limit',
    explanation: `Limits keep every check quick, whatever a stranger sends. A file may hold ${limits.bytes / 2 ** 20} MB and ${limits.values} values, counting what each alias stands for, nested ${limits.depth} levels deep. A board may be ${MAX_BOARD_SIDE} tiles wide and high. The first ${limits.problems} problems of shape in a file are reported.`,
    ...examples(exampleMission({ tiles: `1B, 5B 180⟦${', empty'.repeat(MAX_BOARD_SIDE - 1)}|⟧` })),
  },
];

export const shapeChecks: Check[] = [
  {
    code: 'unknown-key',
    ...FATAL,
    title: 'A key is unknown',
    explanation:
      'A key that Shamble does not know would do nothing, so it is an error. Keys are in lower case, with hyphens between words. A key that is spelt correctly may be indented too far or not far enough.',
    ...examples(exampleMission({ board: '\n    - { at: H1, ⟦colour|color⟧: blue }' })),
  },
  {
    code: 'unknown-word',
    ...FATAL,
    title: 'A goal, event, condition or effect is unknown',
    explanation:
      'Goals and rules are made of fixed words, which the engine executes. For a rule that the words cannot express, write a special rule with `text` alone: it is printed, but not enforced.',
    ...examples(exampleMission({ goal: '⟦escaped|escape⟧: all' })),
  },
  {
    code: 'missing-key',
    ...FATAL,
    title: 'A required key is missing',
    explanation: 'The message names the key and says what it is for.',
    ...examples(exampleMission({ board: '\n  doors:\n    - { at: A2⟦|, side: north⟧ }' })),
  },
  {
    code: 'invalid-value',
    ...FATAL,
    title: 'A value is not one that its key takes',
    explanation:
      'The message says what the key takes. Letter case does not matter in fixed values such as colours, in cells or in tile ids, and a title such as `1984` needs no quotes.',
    ...examples(exampleMission({ board: '\n  doors:\n    - { at: A2, side: ⟦up|north⟧ }' })),
  },
];
