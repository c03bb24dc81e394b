import type { Answer } from '@shamble/engine';
import { safeLine } from '../terminal.ts';
import { wrapped } from './line-breaks.ts';
import type { Screen } from './screen.ts';

export interface Choice {
  readonly number: number;
  readonly label: string;
  readonly answer: Answer;
  /** It hardly ever does any good, so it is shown only when asked for. */
  readonly isFolded: boolean;
}

const LONG_MENU = 40;
const SHOWN_OF_A_KIND = 3;

/**
 * Numbers the options. Those that are numbers themselves go first, so that 7 means seven, and the
 * wasteful ones last. A long menu is grouped by kind.
 */
export function menuOf(
  options: readonly Answer[],
  labelOf: (answer: Answer) => string,
  isWasteful: (answer: Answer) => boolean,
): Choice[] {
  const useful = options.filter((answer) => !isWasteful(answer));
  const kinds = useful.length > LONG_MENU ? useful.map(({ kind }) => kind) : [];
  const rank = ({ label, answer, isFolded }: Omit<Choice, 'number'>): number => {
    if (isFolded) return kinds.length;
    return /^\d+$/.test(label) ? -2 : kinds.indexOf(answer.kind);
  };
  return options
    .map((answer) => {
      const isFolded = useful.length > 0 && !useful.includes(answer);
      return { answer, label: labelOf(answer), isFolded };
    })
    .sort((a, b) => rank(a) - rank(b))
    .map((choice, index) => ({ ...choice, number: index + 1 }));
}

export function choiceLines(
  choices: readonly Pick<Choice, 'number' | 'label'>[],
  columns: number,
): string[] {
  return choices.map(({ number, label }) =>
    wrapped(`${String(number).padStart(4)}  `, safeLine(label), 8, columns),
  );
}

/** A long menu shows the first few of each kind, and how to list the rest. */
function shortenedLines(menu: readonly Choice[], columns: number): string[] {
  if (menu.length <= LONG_MENU) return choiceLines(menu, columns);
  const kinds = [...new Set(menu.map(({ answer }) => answer.kind))];
  return kinds.flatMap((kind) => {
    const alike = menu.filter(({ answer }) => answer.kind === kind);
    if (alike.length <= SHOWN_OF_A_KIND + 1) return choiceLines(alike, columns);
    const more = `      … and ${alike.length - SHOWN_OF_A_KIND} more: list ${kind}`;
    return [...choiceLines(alike.slice(0, SHOWN_OF_A_KIND), columns), more];
  });
}

export function menuLines(menu: readonly Choice[], columns: number): string[] {
  const shown = menu.filter(({ isFolded }) => !isFolded);
  const folded = menu.length - shown.length;
  const more = folded > 0 ? [`      … and ${folded} more, seldom of use: list`] : [];
  return [...shortenedLines(shown, columns), ...more];
}

/** The choices whose label or kind holds all the words. */
export function choicesWith(menu: readonly Choice[], words: readonly string[]): Choice[] {
  return menu.filter(({ label, answer }) =>
    words.every((word) => `${answer.kind} ${label}`.toLowerCase().includes(word.toLowerCase())),
  );
}

/** Asks until one of the labels is picked, and returns its index; or nothing, if the player leaves. */
export async function choose(
  screen: Screen,
  question: string,
  labels: readonly string[],
): Promise<number | undefined> {
  screen.say(`\n${screen.colors.bold(safeLine(question))}`);
  const choices = labels.map((label, index) => ({ number: index + 1, label }));
  screen.say(choiceLines(choices, screen.columns).join('\n'));
  for (;;) {
    const line = (await screen.ask('> '))?.trim();
    if (line === undefined || /^q(uit)?$/i.test(line)) return undefined;
    if (/^\d+$/.test(line) && labels[Number(line) - 1] !== undefined) return Number(line) - 1;
    screen.say(`Type a number from 1 to ${labels.length}, or quit.`);
  }
}
