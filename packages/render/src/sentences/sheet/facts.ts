import type { Catalog, Mission } from '@shamble/schema';
import { boxesOf } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { list, type Part, spellOut } from '../english.ts';
import type { SheetFact } from './sheet.ts';

function span({ min, max }: Mission['survivors'], unit = ''): string {
  if (max === undefined) return `${min}${unit} or more`;
  return min === max ? `${min}${unit}` : `${min} to ${max}${unit}`;
}

/** An hour from 0 to 23 on a twelve-hour clock. */
export function clockTime(hour: number): string {
  return `${hour % 12 || 12} ${hour < 12 ? 'am' : 'pm'}`;
}

export function factsOf(mission: Mission, catalog: Catalog): SheetFact[] {
  const { difficulty, survivors, players, minutes, clock, authors } = mission;
  const time = typeof minutes === 'number' ? { min: minutes, max: minutes } : minutes;
  const boxes = boxesOf(catalog);
  const facts: [string, Part][] = [
    ['Difficulty', difficulty && capitalise(spellOut(difficulty))],
    ['Survivors', span(survivors)],
    ['Players', players && span(players)],
    ['Time', time && span(time, ' minutes')],
    ['Starting hour', clock !== undefined && clockTime(clock)],
    ['Needs', boxes.map(({ title }) => title).join(' + ')],
    ['By', authors && list(authors)],
  ];
  return facts.flatMap(([label, value]) => (value ? [{ label, value }] : []));
}
