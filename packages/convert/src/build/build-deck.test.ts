import { expect, test } from 'vitest';
import { imported } from '../testing.ts';

const card = (title: string, type: string, corner = '') =>
  `{{card|title=${title}|type=${type}|cornervalue=${corner}}}\n`;

test('Zombi cards get their types and ratings', () => {
  const { deck } = imported(
    card('Nurse', 'Character', '4W, 2D, 1A') +
      card('Rake', 'Weapon (Starting), two-handed', '2D') +
      card('Shells', 'Item', '6S'),
  );
  expect(deck).toMatchObject({ type: 'zombi', side: 'human', uses: ['zombi'] });
  expect(deck.cards).toMatchObject([
    { id: 'nurse', type: 'character', wounds: 4, damage: 2, armor: 1 },
    { id: 'rake', type: 'melee', damage: 2, hands: 2, count: { starting: 1 } },
    { id: 'shells', type: 'ammo', shots: 6 },
  ]);
});

test("a card of Zombi's other side is kept as text, with a note", () => {
  const page = card('Nurse', 'Character', '4W, 1D') + card('Crawler', 'Zombie', '2W, 1D');
  const { deck, report } = imported(page, 'zombi');
  expect(deck.cards[1]).toMatchObject({ type: 'item', text: 'Zombie\n2W, 1D' });
  expect(report.notes).toMatchObject([{ line: 2 }]);
  expect(imported(page).deck.type).toBe('plain');
});

test('a spreadsheet of weapons becomes equipment', () => {
  const sheet =
    'Name,Count,Range,Dice,Accuracy,Damage,Noisy,Price\nNail Gun,2,0-1,3,5+,1,yes,9\nRake,1,0,2,4,1,,';
  const { deck, report } = imported(sheet, 'zombicide-2e');
  expect(deck).toMatchObject({ type: 'equipment', uses: ['zombicide-2e'] });
  expect(deck.cards).toMatchObject([
    { id: 'nail-gun', ranged: { range: { min: 0, max: 1 }, dice: 3, accuracy: 5, noisy: true } },
    { id: 'rake', melee: { dice: 2, accuracy: 4 } },
  ]);
  expect(report.notes).toEqual([{ line: 2, message: expect.stringContaining('price "9"') }]);
});

test('equipment that the box has is reprinted', () => {
  const { deck, report } = imported('3 Fire Axe\n1 Garden Gnome', 'zombicide');
  expect(deck).toMatchObject({ reprints: { 'fire-axe': 3 }, cards: [{ id: 'garden-gnome' }] });
  expect(report.piles).toEqual({ main: 4 });
});

test('spawn cards need no names', () => {
  const sheet = 'Number;Blue;Yellow;Orange;Red\n7;Nothing;1 Walker;2 Fatties;3 walkers, 1 runner';
  expect(imported(sheet).deck.cards).toEqual([
    {
      number: 7,
      count: 1,
      blue: 'nothing',
      yellow: { walker: 1 },
      orange: { fatty: 2 },
      red: { walker: 3, runner: 1 },
    },
  ]);
});

test('names that differ only in spelling get ids of their own', () => {
  const { deck } = imported('name,text\nÉpée,a\nEpee,b\n剣,c', 'zombicide');
  expect(deck.cards).toMatchObject([{ id: 'epee' }, { id: 'epee-2' }, { id: 'card' }]);
});

test('refuses an unknown game', () => {
  expect(() => imported('1 Rat', 'chess')).toThrow(/no game "chess".*zombie-horde/);
});
