import { describe, expect, it } from 'vitest';
import { imported } from '../testing.ts';

describe('a line of a zombie card', () => {
  const cardOf = (cells) => imported(`Number\tBlue\tYellow\tOrange\tRed\n1\t${cells.join('\t')}`);

  it.each([
    ['2 Walkers + 1 Runner', { walker: 2, runner: 1 }],
    ['1 fatty and 2 walkers', { fatty: 1, walker: 2 }],
    ['2x Fatties; 1 Fatty', { fatty: 3 }],
    ['Walker x3', { walker: 3 }],
    ['Abomination', { abomination: 1 }],
    ['2 Toxic Runners', { 'toxic-runner': 2 }],
    ['1 Colossus', { colossus: 1 }],
    ['Nothing in sight!', 'nothing'],
    ['-', 'nothing'],
  ])('may be written %s', (cell, line) => {
    const { deck, report } = cardOf(Array(4).fill(cell));
    expect(deck.cards).toMatchObject([{ number: 1 }]);
    expect(deck.cards[0].red).toEqual(line);
    expect(report.notes).toEqual([]);
  });

  it.each(['2 walkers or 1 runner', 'ask the host'])('is never guessed from %s', (cell) => {
    const { deck, report } = cardOf(['nothing', '1 walker', '2 walkers', cell]);
    expect(deck.cards[0].red).toBeUndefined();
    expect(report.notes).toEqual([{ line: 2, message: expect.stringContaining(cell) }]);
  });

  it('may be an extra activation', () => {
    const [card] = cardOf(['-', ...Array(3).fill('Extra activation: Fatties')]).deck.cards;
    expect(card).toEqual({ number: 1, count: 1, activates: 'fatty' });
  });
});

it('reads the headings that players give their weapons', () => {
  const { deck, report } = imported(
    'Card;Range;Dice;Accuracy;Dmg;Noise;Opens doors\nHalberd;0;2;4+;2;no;yes\nBolt gun;0-1;1;3+;1;yes;no\nJemmy;0;1;4+;1;;Silent',
  );
  expect(deck.cards).toMatchObject([
    { melee: { damage: 2, noisy: false }, 'opens-doors': 'noisily' },
    { ranged: { damage: 1, noisy: true } },
    { 'opens-doors': 'silently' },
  ]);
  expect(deck.cards[1]).not.toHaveProperty('opens-doors');
  expect(report.notes).toEqual([{ line: 2, message: expect.stringContaining('"noisily"') }]);
});

it('does not take a mission for a list of cards', () => {
  expect(() => imported('format: 1\nid: errand\nkind: mission\nminutes: 45\n')).toThrow(/no deck/);
});

describe('a range that a spreadsheet made a date', () => {
  const withRange = (cell) => imported(`name;range;accuracy\nBow;${cell};3\nClub;-;4`);

  it.each(['3-Jan', 'Mar-01', '1/3/2027', '2027-03-01', '03.01.27', '01. Mar', '46390'])(
    '%s is 1-3',
    (cell) => {
      const { deck, report } = withRange(cell);
      expect(deck.cards[0].ranged.range).toEqual({ min: 1, max: 3 });
      expect(report.notes).toMatchObject([{ line: 2, message: expect.stringContaining('date') }]);
    },
  );

  it('leaves its row out, with the cause, if it cannot be told', () => {
    const { deck, report } = withRange('03-févr');
    expect(deck.cards).toMatchObject([{ name: 'Club', melee: { range: { max: 0 } } }]);
    expect(report.skipped).toMatchObject([{ line: 2, reason: expect.stringContaining('date') }]);
  });
});
