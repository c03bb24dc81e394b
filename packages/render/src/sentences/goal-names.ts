import { goalTreeOf } from '@shamble/engine';
import { type Goal, listOf, wordOf } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import type { Names } from './names.ts';
import { type Piece, wordsUsed } from './pieces.ts';
import { piecesSelected } from './selectors.ts';

/** "Find the pass: take the white objective" is a name and then a sentence. */
const NAMED_TEXT = /^([^:.!?*\n]{3,32}?)\s?: (\S[\s\S]*)$/;
/** "Find Delamarre." is a name by itself. */
const BRIEF_TEXT = /^[^.!?*\n]{1,28}[.!]?$/;

/** An author's words for a goal, as its name and its text. */
export function writtenGoal({ title, text }: Goal): { title?: string; text?: string } {
  if (title || !text) return { title, text };
  const [, name, rest] = NAMED_TEXT.exec(text) ?? [];
  if (name && rest) return { title: name, text: capitalise(rest) };
  return BRIEF_TEXT.test(text) ? { title: text.replace(/\.$/, ''), text: '' } : { text };
}

/** Whether a generated sentence speaks of a goal, which must then show a name. */
export function isGoalNamed({ id }: Goal, { scenario }: Names): boolean {
  const generated = scenario?.['special-rules'].filter(({ text }) => !text);
  return id !== undefined && wordsUsed({ ...scenario, 'special-rules': generated }).has(id);
}

/** The doors that nothing but a goal's objectives keep shut. */
export function doorsKeptBy(goal: Goal, names: Names): Piece[] {
  const wanted = 'take' in goal ? goal.take : undefined;
  if (typeof wanted !== 'string' && !Array.isArray(wanted)) return [];
  const objectives = piecesSelected(wanted, names, 'objective');
  const areKeys = (key: string | string[] | undefined): boolean => {
    const keys = piecesSelected([...listOf(key)], names, 'objective');
    return (
      keys.length > 0 &&
      keys.length === objectives.length &&
      keys.every((piece) => objectives.includes(piece))
    );
  };
  const doors = names.scenario?.board.doors.filter(({ key }) => areKeys(key)) ?? [];
  return names.pieces.filter(({ token }) => doors.some((door) => door === token));
}

export function objectivesIn(goal: Goal, names: Names): number {
  if (!('take' in goal)) return 1;
  const wanted = goal.take;
  if (typeof wanted === 'object' && !Array.isArray(wanted)) return wanted.count === 1 ? 1 : 2;
  const all = names.pieces.filter(({ kind }) => kind === 'objective').length;
  return wanted === 'any' ? 1 : piecesSelected(wanted, names, 'objective').length || all;
}

/** The goal's short name. */
function goalTitle(goal: Goal, names: Names): string {
  const word = doorsKeptBy(goal, names).length > 0 ? 'keys' : wordOf(goal);
  const count = objectivesIn(goal, names);
  return writtenGoal(goal).title ?? names.say(`goal-title.${word}`, { count });
}

/** The goal's short name, told from the same name of an earlier goal. */
export function distinctGoalTitle(goal: Goal, names: Names): string {
  const title = goalTitle(goal, names);
  const nodes = names.scenario ? goalTreeOf(names.scenario).nodes.slice(1) : [];
  const namesakes = nodes.filter((node) => goalTitle(node.goal, names) === title);
  const number = namesakes.findIndex((node) => node.goal === goal) + 1;
  if (number < 2) return title;
  // A number is dull, but a rule that names either goal needs it.
  if (namesakes.some((node) => isGoalNamed(node.goal, names)))
    return names.say('thing.remark', { thing: title, remark: String(number) });
  return writtenGoal(goal).title ?? ('take' in goal ? names.say('goal-title.again') : title);
}

/** `the goal “Find the keys”`. */
export function goalName(id: string, names: Names): string {
  const nodes = names.scenario ? goalTreeOf(names.scenario).nodes : [];
  const goal = nodes.find((node) => node.goal.id === id)?.goal;
  return names.say('name.goal', { name: goal ? distinctGoalTitle(goal, names) : id });
}
