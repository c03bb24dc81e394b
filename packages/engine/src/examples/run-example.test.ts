import { builtInLibrary } from '@shamble/packs';
import { filesOf } from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import { given } from '../zombicide/testing.ts';
import { runExample } from './run-example.ts';

describe('the built-in examples', () => {
  const examples = [...builtInLibrary].flatMap(([id, pack]) =>
    filesOf(pack, 'example').map(({ path, content }) => [`${id}/${path}`, content, id]),
  );

  it.each(examples)('%s', (_, example, pack) => {
    expect(runExample(example, builtInLibrary, pack).failures).toEqual([]);
  });
});

describe('an example fails', () => {
  const swing =
    (step, dice = '[4]') =>
    () =>
      given(`
      position:
        board: { tiles: [[8M]], start: B2, zombies: [{ zombie: walker, count: 2, at: B2 }] }
        team: [{ survivor: doug, cards: [crowbar] }]
      dice: ${dice}
      steps: [{ do: { kind: melee, with: crowbar, at: C3 }, ${step} }]`);

  it('never, when all is as it says', () => {
    expect(
      swing(
        'expect: { zombies: { C2: { walker: 1 } }, survivors: { doug: { xp: 1, at: C3, actions: 2 } } }',
      ),
    ).not.toThrow();
  });

  it.each([
    ['expect: { zombies: { B2: {} } }', 'to be [], but found [walker: 1]'],
    [
      'expect: { survivors: { doug: { cards: [] } } }',
      "Doug's `cards` to be [], but found [crowbar]",
    ],
    ['expect: { survivors: { amy: { xp: 0 } } }', 'amy is not in the game'],
    ['expect: { noise: { B2: 1 } }', 'to be 1, but found 0'],
    ['expect: { result: won }', 'but it is playing'],
    ['expect: { holds: [{ danger: yellow }] }', 'but it does not'],
    ['expect: { events: [{ kind: zombies-killed }, { kind: attacked }] }', 'none of its kind'],
    ['expect: { no-events: [{ kind: xp-gained }] }', 'expected no such event'],
    ['refused: { answer: { kind: end-turn }, rule: move }', 'but it is legal'],
    ['refused: { answer: { kind: search }, rule: move }', 'but search refuses it'],
  ])('on %s', (step, message) => {
    expect(swing(step)).toThrow(message);
  });

  it('with word of an end that it did not foresee', () => {
    expect(() =>
      given(`
      position:
        board: { tiles: [[8M]], start: B2, zombies: [{ zombie: walker, count: 2, at: B2 }] }
        team: [{ survivor: doug, cards: [] }]
      steps: [{ do: { kind: end-turn }, expect: { holds: [{ round: { exactly: 2 } }] } }]`),
    ).toThrow('The game is already lost');
  });

  it('when dice are left over, or run out', () => {
    expect(swing('say: Hit', '[4, 2]')).toThrow('never rolled: 2');
    expect(swing('say: Hit', '[]')).toThrow('More dice');
  });
});

describe('an answer that goes without saying', () => {
  const swing = (dice, answers, left) =>
    given(`
      position:
        board: { tiles: [[8M]], start: B2, zombies: [{ zombie: walker, count: 3, at: B2 }] }
        team: [{ survivor: doug, cards: [crowbar], skills: [roll-6-die-melee] }]
      dice: [${dice}]
      steps:
        - do: [{ kind: melee, with: crowbar, at: B2 }, ${answers}]
          expect: { zombies: { B2: { walker: ${left} } } }`);

  it('may be left out, spelled out or overruled', () => {
    expect(() => swing('6, 4', '', 1)).not.toThrow();
    expect(() => swing('6, 4', '{ kind: accept }', 1)).not.toThrow();
    expect(() => swing('6', '{ kind: decline }', 2)).not.toThrow();
  });
});
