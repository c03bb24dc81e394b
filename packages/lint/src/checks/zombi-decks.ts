import type { Check } from './check.ts';
import { examples, header } from './examples.ts';
import { zombiProblems } from './zombi-problems.ts';

/** A deck of more human cards for the built-in set, or with `replaces`, one in place of its own. */
export function zombiDeck(cards: string, replaces = false): string {
  return `${header('deck', 'harbour', 'The Harbour')}
uses: [zombi]
type: zombi
side: human${replaces ? '\nreplaces: [zombi-humans]' : ''}

cards:
${cards}
`;
}

function wholeDeck({ sailors = '6', goal = ', goal: { steps: 6 }' }): string {
  return zombiDeck(
    `  - { id: sailor, name: Sailor, type: character, wounds: 6, damage: 1, count: ${sailors} }
  - { id: hook, name: Boat Hook, type: melee, damage: 2, count: { starting: 12 } }
  - { id: ferry, name: The Ferry, type: vehicle${goal} }`,
    true,
  );
}

export const zombiChecks: Check[] = [
  {
    code: 'wrong-side',
    severity: 'error',
    title: "A Zombi card is in the other side's deck",
    explanation:
      'Zombies and Enhancements belong in a deck with `side: zombie`; Characters, Allies and equipment in one with `side: human`. Actions and Objectives can be in either.',
    ...examples(
      zombiDeck(
        '  - { id: pilot, name: Harbour Pilot, type: ⟦zombie|ally⟧, wounds: 3, damage: 1 }',
      ),
    ),
    find: zombiProblems('wrong-side'),
  },
  {
    code: 'too-few-characters',
    severity: 'warning',
    title: 'There are fewer Characters than humans',
    explanation:
      'Each human plays one Character. A deck draws a warning if it cannot seat six, and a set-up an error if its decks cannot seat its `players`.',
    ...examples(wholeDeck({ sailors: '⟦2|6⟧' })),
    find: zombiProblems('too-few-characters'),
  },
  {
    code: 'no-way-to-win',
    severity: 'warning',
    title: 'The humans cannot win',
    explanation:
      'Humans win by completing a card with a `goal`: an Objective, a Vehicle or a shared Item. The decks that are shuffled together must hold at least one.',
    ...examples(wholeDeck({ goal: '⟦|, goal: { steps: 6 }⟧' })),
    find: zombiProblems('no-way-to-win'),
  },
  {
    code: 'cannot-be-hurt',
    severity: 'warning',
    title: 'A figure can get armour that no zombie pierces',
    explanation:
      'Armour is taken off every hit. This check sets the best zombie with the best Enhancement against the figure in the best armour, and leaves card rules aside.',
    ...examples(
      zombiDeck('  - { id: diver, name: Diver, type: ally, wounds: 3, damage: 1⟦, armor: 20|⟧ }'),
    ),
    find: zombiProblems('cannot-be-hurt'),
  },
];
