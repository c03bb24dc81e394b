import { builtInLibrary } from '@shamble/packs';
import { catalogFor } from '@shamble/schema';
import { expect, test } from 'vitest';
import { table } from './testing.ts';

const { cards } = catalogFor(builtInLibrary, ['zombie-horde']).decks.get('restless-dead');

/**
 * Survivors on 20 and 15 life, a Zombie token in play and four Bears in the graveyard. The card is
 * cast in the first Horde turn, and a Bear in the second.
 */
function playWith(name) {
  const bears = Array.from({ length: 4 }, () => ({ name: 'Bear', power: 2, toughness: 2 }));
  const game = table({}, [...bears, { ...cards.find((card) => card.name === name), count: 1 }]);
  game.count({ kind: 'mill' }, 4);
  game.count({ kind: 'lose-life', player: 1 }, 5);
  game.count({ kind: 'create', card: 'Zombie' }, 1);
  game.nextTurn();
  return game;
}

const board = (game) =>
  game
    .view()
    .battlefield.flatMap(({ count, name, power, toughness }) =>
      new Array(count).fill(`${name} ${power}/${toughness}`),
    );
const copies = (game, name) => board(game).filter((one) => one.startsWith(name)).length;
const total = (game) => game.lives()[0] + game.lives()[1];
const after = (step, read) => (game) => {
  step(game);
  return read(game);
};
const lives = (game) => game.lives();
const nextTurn = (game) => game.nextTurn();
const destroy = (id) => (game) => game.play({ kind: 'destroy', id });

// The Zombie token's own attack leaves the survivors on 20 and 13.
const expectations = {
  Shambler: [after(nextTurn, lives), [20, 9]],
  Crawler: [after(nextTurn, lives), [20, 10]],
  'Bloated Hulk': [after(nextTurn, lives), [20, 6]],
  'Riot Squad Remnant': [board, ['Zombie 2/2', 'Riot Squad Remnant 3/5']],
  'Fresh Sprinter': [lives, [20, 10]],
  'Fever Carrier': [lives, [19, 12]],
  'Swollen Drifter': [after(destroy(2), total), 31],
  'Half a Postman': [after(destroy(2), board), ['Zombie 2/2', 'Crawler 1/1']],
  'Late Sexton': [board, ['Zombie 2/2', 'Late Sexton 2/2', 'Bear 2/2']],
  'Scrap Gorger': [after(destroy(1), board), ['Scrap Gorger 3/3']],
  'Stairwell Screamer': [after(nextTurn, lives), [20, 8]],
  'Shift Foreman': [board, ['Zombie 3/3', 'Shift Foreman 2/3']],
  'The Index Case': [after(nextTurn, (game) => copies(game, 'Shambler')), 1],
  'The Fence Gives Way': [(game) => copies(game, 'Shambler'), 3],
  'Car Alarm': [(game) => [copies(game, 'Bear'), game.view().library], [2, 28]],
  'Blood on the Wind': [(game) => [lives(game), board(game)], [[20, 12], ['Zombie 2/2']]],
  'Shallow Burials': [(game) => [copies(game, 'Bear'), game.view().library], [2, 30]],
  'Footsteps Behind You': [
    (game) => [lives(game), game.view().exile],
    [[14, 13], ['Footsteps Behind You']],
  ],
  'Drawn by the Lights': [
    (game) => game.events('cast').map(({ from }) => from),
    ['library', 'hand', 'hand'],
  ],
  'They Keep Coming': [(game) => game.view().library, 34],
  'Open Mortuary': [after(nextTurn, (game) => copies(game, 'Crawler')), 1],
  'Festering Bite': [lives, [20, 12]],
  'Long Hunger': [lives, [20, 12]],
};

test.each(cards)('$name does what it says', ({ name }) => {
  const [read, expected] = expectations[name];
  expect(read(playWith(name))).toEqual(expected);
});

test('hasten lets a new arrival attack', () => {
  const top = [
    { name: 'Bear', power: 2, toughness: 2 },
    { name: 'Rush', type: 'Sorcery', effects: [{ then: { hasten: true } }] },
  ];
  const game = table({ players: 1, waves: [{ from: 1, cards: 2 }] }, top);
  game.nextTurn();
  expect(game.lives()).toEqual([18]);
});

test('a damaged creature dies when its boost goes', () => {
  const game = playWith('Shift Foreman');
  game.count({ kind: 'damage', id: 1 }, 2);
  expect(board(game)).toHaveLength(2);
  game.play({ kind: 'destroy', id: 2 });
  expect(board(game)).toEqual([]);
});
