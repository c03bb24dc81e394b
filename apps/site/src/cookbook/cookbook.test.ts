import { runExample } from '@shamble/engine';
import { createWorkspace } from '@shamble/lint';
import { builtInLibrary } from '@shamble/packs';
import { parseContent } from '@shamble/schema';
import { describe, expect, test } from 'vitest';
import { chapters, missionWith, withAdded } from './cookbook.ts';
import { printedFor } from './printed.ts';

/** The zombie cards that bring nothing at Blue. */
const QUIET_CARDS = [1, 5, 9, 13, 17, 21];

function exampleOf({ lines, play }) {
  const { format, kind, id, title, uses, survivors, players, ...scenario } = missionWith(lines);
  const position = withAdded(scenario, play.position);
  const draws = { spawn: QUIET_CARDS, ...play.draws };
  return parseContent(
    JSON.stringify({ format, kind: 'example', id, title, uses, ...play, position, draws }),
  );
}

describe.each(chapters.flatMap(({ recipes }) => recipes))('$title', (recipe) => {
  test('plays as its steps say', () => {
    expect(runExample(exampleOf(recipe), builtInLibrary).failures).toEqual([]);
  });

  test('satisfies the validator, and is on the sheet', () => {
    const files = new Map([['recipe.yaml', JSON.stringify(missionWith(recipe.lines))]]);
    const { diagnostics } = createWorkspace({ files, builtIn: builtInLibrary }).lint('recipe.yaml');
    expect(diagnostics.map(({ code, message }) => `${code}: ${message}`)).toEqual([]);
    expect(printedFor(recipe.lines)).not.toEqual([]);
  });
});

test('lines add to lists, and replace the goals and an entry with the same id', () => {
  const { board, goals } = missionWith(
    'board: { doors: [{ id: shop-door, at: F2, side: west }], spawns: [{ at: D4 }] }\ngoals: [{ survive: 3 }]',
  );
  expect(board.doors.map(({ at }) => at)).toEqual(['A2', 'F2']);
  expect(board.spawns.map(({ at }) => at)).toEqual(['H1', 'D4']);
  expect(goals).toEqual([{ survive: 3 }]);
});

test('the sheet says what an empty pile gives only if something draws from it', () => {
  const saysSo = (title) =>
    printedFor(
      chapters.flatMap(({ recipes }) => recipes).find((each) => each.title === title).lines,
    ).some(({ text }) => /is empty/.test(text));
  expect(['An armoury', 'The worst cards come later'].map(saysSo)).toEqual([true, false]);
});
