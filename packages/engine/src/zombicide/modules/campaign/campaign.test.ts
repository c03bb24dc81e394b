import { describe, expect, it } from 'vitest';
import { given } from '../../testing.ts';

const WIN = '{ kind: take-objective, objective: goal }';
const keep = (card) => `{ kind: card, card: ${card} }`;

function play(team, campaign, rest, { pack = 'pariz', prize = '' } = {}) {
  const tile = pack === 'pariz' ? '9R' : '5B';
  const match = given(
    `position:
  board: { tiles: [[${tile}]], start: A1, objectives: [{ id: goal, at: A1 }, { id: prize, at: A1, ${prize} }] }
  team: [${team}]
  goals: [{ take: goal }]
seating: { campaign: { ${campaign} } }
${rest.replaceAll(/^ {4,6}(?=[a-z])/gm, '')}`,
    pack,
  );
  expect(match.engine.rules.audit(match.state.world)).toEqual([]);
  return match.state.world.table.ledger.sheets;
}

describe('CXP', () => {
  it.each([
    ['pariz', 'fred', 'tough', 'medic'],
    ['zombicide-1e', 'amy', 'free-combat', 'medic'],
  ])('comes at Orange and at Red in %s', (pack, id, orange, red) => {
    const sheets = play(
      `{ survivor: ${id}, cards: [] }`,
      'milestones: [2]',
      `steps:
        - do: [{ kind: take-objective, objective: prize }, { kind: skill, skill: ${orange} }, { kind: skill, skill: ${red} }]`,
      { pack, prize: 'xp: 43' },
    );
    expect(sheets[id]).toMatchObject({ cxp: 2, 'bonus-actions': 1 });
  });

  it('earned in an interlude is spent at set-up, in time for a skill that brings a card', () => {
    play(
      '{ survivor: fred }',
      'milestones: [2], skills: [starts-with-repair-kit], sheets: [{ survivor: fred, cxp: 2, kept: [saber] }]',
      `steps:
        - do: { kind: skill, skill: starts-with-repair-kit }
          expect: { survivors: { fred: { cards: [saber, repair-kit], skills: [lifesaver, starts-with-repair-kit] } } }`,
    );
  });
});

describe('Keep rolls', () => {
  it('are not made for a starting copy, but are for the deck copy of the same card', () => {
    const sheets = play(
      '{ survivor: fred }, { survivor: nadia }',
      'continued: true, sheets: [{ survivor: fred, kept: [fire-axe] }]',
      `dice: [2, 2, 2]
      steps:
        - do: [${keep('fire-axe')}, ${WIN}, ${keep('fire-axe')}]
          expect: { result: won, no-events: [{ kind: keep-rolled, survivor: nadia }] }`,
    );
    expect(sheets.fred.kept).toEqual(['fire-axe']);
  });

  it('follow a starting copy through a trade', () => {
    play(
      '{ survivor: fred }, { survivor: nadia }',
      'continued: true',
      `steps:
        - do: [${keep('fire-axe')}, ${keep('flagpole')}, { kind: trade, with: nadia }]
        - do: [{ kind: give, card: fire-axe }, { kind: done }, ${WIN}]
          expect: { result: won, no-events: [{ kind: keep-rolled }] }`,
    );
  });

  it('leave two cards to a Hidden Stash', () => {
    const sheets = play(
      '{ survivor: fred, skills: [hidden-stash], cards: [fire-axe, saber, baguette] }',
      '',
      `dice: [2, 2, 2, 2, 2, 2, 2, 2, 2]
      steps: [{ do: [${WIN}, ${keep('fire-axe')}, ${keep('saber')}], expect: { result: won } }]`,
    );
    expect(sheets.fred.kept).toEqual(['fire-axe', 'saber']);
  });

  it('must leave the team a way to open doors', () => {
    play(
      '{ survivor: fred, cards: [saber] }, { survivor: nadia, cards: [saber, corkscrew] }',
      '',
      `dice: [2, 2, 2, 2, 2, 2, 2, 2, 2]
      steps:
        - do: [${WIN}, ${keep('saber')}]
          refused: { answer: ${keep('saber')}, rule: keep }
        - { do: ${keep('corkscrew')}, expect: { result: won } }`,
    );
  });
});

it('makes the last to pick a starting card take one that opens doors, if nobody has one', () => {
  play(
    '{ survivor: fred }, { survivor: nadia }',
    'continued: true',
    `steps:
      - { do: ${keep('flagpole')}, refused: { answer: ${keep('mas-56')}, rule: keep } }
      - do: ${keep('corkscrew')}
        expect: { survivors: { fred: { cards: [flagpole] }, nadia: { cards: [corkscrew] } } }`,
  );
});

it('carries a Unique weapon over beside the kept card, with no roll', () => {
  const sheets = play(
    '{ survivor: fred }',
    'sheets: [{ survivor: fred, kept: [saber], unique: [marengo-saber] }]',
    `dice: [2, 2, 2]
    steps:
      - expect: { survivors: { fred: { cards: [saber, marengo-saber] } } }
      - do: [{ kind: take-objective, objective: prize }, { kind: done }, ${WIN}, ${keep('saber')}]`,
    { prize: 'gives: joyeuse' },
  );
  expect(sheets.fred).toMatchObject({ kept: ['saber'], unique: ['marengo-saber', 'joyeuse'] });
});

it('a Bonus Action pays for no barricade', () => {
  given(`
    position:
      board: { tiles: [[7B]], barricades: [{ id: heap, at: B1, side: west, state: site }] }
      team: [{ survivor: raoul, at: B1, cards: [] }]
    seating: { campaign: { milestones: [2], sheets: [{ survivor: raoul, cxp: 2, bonus-actions: 1 }] } }
    steps:
      - do: [{ kind: make-noise }, { kind: bonus-action }]
        refused: { answer: { kind: build-barricade, barricade: heap }, rule: actions }
        expect: { survivors: { raoul: { actions: 3 } } }`);
});
