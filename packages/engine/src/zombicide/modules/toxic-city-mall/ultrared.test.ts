import { expect, it } from 'vitest';
import { doing, from, member, open, refusing, SEARCH, strike } from '../../core/testing.ts';

const uses = 'toxic-city-mall';

it('shuffles the weapons into the deck in Ultrared mode, and only then', () => {
  const finding = (rules) => () =>
    from(
      { uses, rules, team: member('phil', 'B2'), draws: 'equipment: [betty]' },
      doing(SEARCH, 'survivors: { phil: { cards: [betty] } }'),
    );
  finding('modes: [ultrared]')();
  expect(finding('')).toThrow('the pile has none left');
});

it('lets a weapon attack and open doors only at Red, mode or not', () => {
  const armed = (xp, dice) => ({
    uses,
    dice,
    board: 'doors: [{ id: front, at: B2, side: north }], zombies: [{ zombie: walker, at: B2 }]',
    team: member('phil', 'B2', 'betty', `xp: ${xp}`),
  });
  from(
    armed(42),
    refusing(open('front'), 'open-door'),
    refusing(strike('betty', 'B2'), 'ultrared-weapons'),
  );
  from(
    armed(43, '1, 1, 1, 1, 1, 1, 4'),
    doing(`${open('front')}, ${strike('betty', 'B2')}`, 'zombies: { B2: {} }'),
  );
});

it('offers a skill that a card prints at two levels again, and carries spare points over', () => {
  from(
    {
      uses,
      rules: 'modes: [ultrared]',
      board: 'objectives: [{ id: prize, at: B1, xp: 5 }]',
      team: member('amy', 'B1', '', 'xp: 60'),
    },
    doing(
      '{ kind: take-objective, objective: prize }',
      'events: [{ kind: skill-gained, skill: free-move }]',
    ),
  );
});
