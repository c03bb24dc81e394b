import type { Answer } from '@shamble/engine';
import { safeLine } from '../terminal.ts';
import type { Screen } from './screen.ts';

export interface Choice {
  readonly number: number;
  readonly label: string;
  readonly answer: Answer;
}

const LONG_MENU = 40;
const SHOWN_OF_A_KIND = 3;

/** Numbers the options. Those that are numbers themselves go first, so that 7 means seven. */
export function menuOf(options: readonly Answer[], labelOf: (answer: Answer) => string): Choice[] {
  const labelled = options.map((answer) => ({ answer, label: labelOf(answer) }));
  const isNumber = ({ label }: { label: string }): number => Number(/^\d+$/.test(label));
  return labelled
    .toSorted((a, b) => isNumber(b) - isNumber(a))
    .map((choice, index) => ({ ...choice, number: index + 1 }));
}

export function choiceLine({ number, label }: Pick<Choice, 'number' | 'label'>): string {
  return `${String(number).padStart(4)}  ${safeLine(label)}`;
}

/** A long menu shows the first few of each kind, and how to list the rest. */
export function menuLines(menu: readonly Choice[]): string[] {
  if (menu.length <= LONG_MENU) return menu.map(choiceLine);
  const kinds = [...new Set(menu.map(({ answer }) => answer.kind))];
  return kinds.flatMap((kind) => {
    const alike = menu.filter(({ answer }) => answer.kind === kind);
    if (alike.length <= SHOWN_OF_A_KIND + 1) return alike.map(choiceLine);
    const more = `      … and ${alike.length - SHOWN_OF_A_KIND} more: list ${kind}`;
    return [...alike.slice(0, SHOWN_OF_A_KIND).map(choiceLine), more];
  });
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
  screen.say(labels.map((label, index) => choiceLine({ number: index + 1, label })).join('\n'));
  for (;;) {
    const line = (await screen.ask('> '))?.trim();
    if (line === undefined || /^q(uit)?$/i.test(line)) return undefined;
    if (/^\d+$/.test(line) && labels[Number(line) - 1] !== undefined) return Number(line) - 1;
    screen.say(`Type a number from 1 to ${labels.length}, or quit.`);
  }
}
