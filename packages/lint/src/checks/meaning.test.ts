import { builtInLibrary } from '@shamble/packs';
import { describe, expect, it } from 'vitest';
import { lintText } from '../workspace/workspace.ts';
import { exampleMission, header } from './examples.ts';

// The board of these missions, by zone. Rooms are a, b, c (1B) and d, e (5B, turned).
//      A B C D E F G H
//   1  s t t u u e e y
//   2  a a a v v d d x
//   3  a a a v v d d x
//   4  b c c w w z z q

function found(parts) {
  const { diagnostics } = lintText(exampleMission(parts), { builtIn: builtInLibrary, quick: true });
  return diagnostics.map(({ code, message }) => `${code}: ${message}`);
}

const rules = (...list) => `special-rules:\n${list.map((rule) => `  - { ${rule} }`).join('\n')}`;
const only = (pattern) => [expect.stringMatching(pattern)];

describe('the board', () => {
  it.each([
    ['doors: [{ at: A2, side: west }]', /^door-on-no-wall: .*edge of the board.*north side/],
    ['doors: [{ at: D2, side: east }]', /^door-on-no-wall: .*inside one zone/],
    ['doors: [{ at: A1, side: east }]', /^door-on-no-wall: .*open street.*south side/],
    [
      'doors: [{ at: A9, side: east }]',
      /^off-board: A9 is off the board, which runs from A1 to H4/,
    ],
    ['zombies: [{ zombie: fatty, at: [H1, H2, H4], count: 3 }]', /needs 9 "fatty" .* hold 8/],
    ['zombies: [{ zombie: walker, at: H1, count: { per-survivor: 7 } }]', /needs 42 "walker"/],
    [`cars: [${Array(5).fill('{ at: A1, kind: police }')}]`, /needs 5 "car" tokens.* hold 4/],
    ['cars: [{ id: x, at: A1, kind: police }]\n  areas: [{ id: X, label: X }]', /^duplicate-id/],
    ['rubble: []\n  switches: [{ at: A1 }]', /^pack-not-in-use: "switches".*"prison-outbreak"/],
  ])('%s', (lines, expected) => {
    expect(found({ board: `\n  ${lines}` })).toEqual(only(expected));
  });

  it("counts a zombie's escort among the figures", () => {
    const zombies = (alone) =>
      `\n  zombies: [{ zombie: walker, at: H1, count: 39 }, { zombie: fatty, at: H1, alone: ${alone} }]`;
    expect(found({ board: zombies(false) })).toEqual(only(/needs 41 "walker"/));
    expect(found({ board: zombies(true) })).toEqual([]);
  });

  it('has each face once, and nothing in an empty slot', () => {
    expect(found({ tiles: '1B, 1B' })).toEqual(only(/needs 2 "1B" tiles/));
    expect(found({ tiles: '1B, 5B 180, empty, 2B', goal: 'reach: { at: J1 }' })).toEqual(
      only(/no tile/),
    );
  });

  it('is of one edition', () => {
    expect(found({ tiles: '1B, 1R' })).toEqual(only(/"rue-morgue", which is not in use/));
    expect(found({ uses: 'zombicide-2e', tiles: '1R, 1B' })).toEqual(
      only(/"zombicide-1e", which is of another edition/),
    );
    expect(found({ uses: 'zombicide-1e, zombicide-2e' })).toEqual(only(/both editions/));
  });

  it('says what else a name stands for, and knows cards by their printed names', () => {
    const board = '\n  doors: [{ id: gate, at: A2, side: north }]';
    expect(found({ board, goal: 'take: gate' })).toEqual(only(/That is the name of a door/));
    expect(found({ goal: 'find: Fire Axe' })).toEqual(only(/Did you mean "fire-axe"/));
  });
});

it('for-each brings its own event fields', () => {
  const noise = '{ add-noise: { at: event.zone, amount: 1 } }';
  const rule = `title: A, when: { start-of: round }, times: always, then: [{ for-each-survivor: { who: all, then: [${noise}] } }]`;
  expect(found({ rest: rules(rule) })).toEqual([]);
});

it('takes a rule as applied by the board only if the board has such pieces', () => {
  const rest = rules('title: Keys, text: The car is locked., applied-by: cars');
  expect(found({ rest })).toEqual(only(/not-enforced: .*"cars", but the board has none/));
});

it('tells a pack of the first edition how to turn the campaign words on', () => {
  const rest = rules(
    'title: A, when: { start-of: game }, times: once, then: [{ give-cxp: { to: all, amount: 1 } }]',
  );
  expect(found({ rest })).toEqual(only(/Add "modules: \[campaign\]" to the pack.yaml/));
});

describe('files that could not be played', () => {
  const errorsIn = (text) =>
    lintText(text, { builtIn: builtInLibrary })
      .diagnostics.filter(({ severity }) => severity === 'error')
      .map(({ message }) => message);
  const example = (lines) =>
    `${header('example', 'e', 'E')}\nuses: [toxic-city-mall]\nsteps: [{ say: Hello }]\n${lines}`;
  const position = 'position: { board: { tiles: [[7B]], start: A1 } }';

  it('include an example with both `of` and `position`, or neither', () => {
    expect(errorsIn(example(position))).toEqual([]);
    expect(errorsIn(example('of: m02-death-row'))).toEqual([]);
    expect(errorsIn(example(`of: m02-death-row\n${position}`))).toEqual(only(/not both/));
    expect(errorsIn(example(''))).toEqual(only(/needs something to play/));
  });

  it('include a set-up with fewer dice than players', () => {
    const setup = `${header('setup', 's', 'S')}\ngame: when-zombies-attack\nplayers: 17`;
    expect(errorsIn(setup)).toEqual(only(/^17 players cannot be dealt a die each.*68/));
  });
});
