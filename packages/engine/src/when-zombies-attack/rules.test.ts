import { builtInLibrary } from '@shamble/packs';
import { catalogFor, diceSetup } from '@shamble/schema';
import { describe, expect, test } from 'vitest';
import { askBot, Match } from '../kernel/index.ts';
import { compileDice } from './compile.ts';

const catalog = catalogFor(builtInLibrary, ['when-zombies-attack']);
const header = { format: 1, kind: 'setup', id: 'test', title: 'Test', game: 'when-zombies-attack' };
const compile = (keys) => compileDice(diceSetup.parse({ ...header, ...keys }), catalog);

/** Rolls are written as letters: Hungry, Wandering and Dead. */
function table(keys, rolls = '') {
  const dice = [...rolls.replaceAll(' ', '')].map((face) => ({ H: 1, W: 4, D: 6 })[face]);
  const game = compile(keys);
  const match = new Match(game.engine, 'seed', { dice, draws: { 'first-player': [0] } });
  const play = (answer) => expect(match.play(answer)).toBeUndefined();
  return {
    match,
    play,
    roll(times = 1) {
      for (let i = 0; i < times; i++) play(game.engine.options(match.state)[0]);
    },
    bot: () => askBot(game.engine, match.state, game.referenceBot('bot')),
    mobs: () => match.state.world.players.map(({ mob }) => mob),
    statuses: () => match.state.world.players.map(({ status }) => status),
  };
}

describe('dealing', () => {
  test('splits the dice evenly and puts the rest in the Q-zone', () => {
    const { match, mobs } = table({ players: 3 });
    expect([mobs(), match.state.world.qZone]).toEqual([[5, 5, 5], 1]);
  });

  test('warns under four dice each, and refuses under one', () => {
    const warns = (players) =>
      table({ players }).match.opening.events.some(({ kind }) => kind === 'few-dice');
    expect([warns(4), warns(5)]).toEqual([false, true]);
    expect(() => compile({ players: 17 })).toThrow('17 players need a die each');
  });

  test('lets anyone go first', () => {
    const { engine } = compile({});
    const firsts = Array.from({ length: 40 }, (_, seed) => engine.start(`${seed}`).decision.seat);
    expect(new Set(firsts).size).toBe(4);
  });
});

describe('a turn', () => {
  test('sorts the dice, and passed ones join their mob at once', () => {
    const { match, roll, play, mobs } = table({ players: 2, dice: 8 }, 'HWWD');
    roll();
    expect(match.play({ kind: 'pass', dice: 1, to: 0 })?.rule).toBe('passing');
    play({ kind: 'pass', dice: 1, to: 1 });
    play({ kind: 'pass', dice: 1, to: 'q-zone' });
    expect(mobs()).toEqual([1, 5]);
    expect(match.state.world).toMatchObject({ qZone: 1, active: 1 });
    expect(match.state.world.players[0].graveyard).toBe(1);
  });

  test('reads the faces from the set-up', () => {
    const { match, roll } = table(
      { players: 1, dice: 1, faces: { hungry: 0, wandering: 0, dead: 1 } },
      'H',
    );
    roll();
    expect(match.state.outcome?.result).toBe('won');
  });
});

describe('an outbreak', () => {
  test('takes the whole Q-zone, then one Dead Zombie, then nothing', () => {
    const { roll, mobs } = table({ players: 1, dice: 5 }, 'HWWDD H HHH HHHH HHHHH');
    const sizes = Array.from({ length: 5 }, () => {
      roll();
      return mobs()[0];
    });
    expect(sizes).toEqual([1, 3, 4, 5, 5]);
  });
});

describe('winning', () => {
  test('an emptied mob can be refilled before its turn', () => {
    const { match, roll, play } = table({ players: 2, dice: 2 }, 'D W');
    roll(2);
    play({ kind: 'pass', dice: 1, to: 0 });
    expect(match.state).toMatchObject({
      decision: { kind: 'roll', seat: 0 },
      world: { winner: null, round: 2 },
    });
  });

  test('gives the others three turns, of which the third may save them', () => {
    const { match, roll, statuses } = table({ players: 3, dice: 3 }, 'D H H  H H  H H  D H');
    roll(8);
    expect(statuses()).toEqual(['safe', 'safe', 'running']);
    roll();
    expect(statuses()).toEqual(['safe', 'safe', 'dead']);
    expect(match.state.outcome).toMatchObject({ result: 'won', winners: [0] });
    expect(match.state.world.outOfPlay).toBe(3);
  });

  test('nobody can pass to a player who has left', () => {
    const { match, roll } = table({ players: 3, dice: 3 }, 'D H H W');
    roll(4);
    expect(match.engine.options(match.state).map(({ to }) => to)).toEqual([2, 'q-zone']);
  });
});

describe('Zombie Meat', () => {
  const meat = { players: 3, dice: 6, 'zombie-meat': true };

  test('asks those with a Dead Zombie in seat order, and the die joins the mob', () => {
    const { match, roll, play, mobs } = table(meat, 'HD HD HH');
    roll(3);
    expect(match.state.decision).toMatchObject({ kind: 'rescue', seat: 0, victim: 2 });
    play({ kind: 'refuse' });
    play({ kind: 'rescue' });
    expect(mobs()).toEqual([1, 1, 3]);
    expect(match.state.world.players.map(({ graveyard }) => graveyard)).toEqual([1, 0, 0]);
  });

  test('eats a player whom nobody helps', () => {
    const { roll, play, statuses } = table(meat, 'HD HH');
    roll(2);
    play({ kind: 'refuse' });
    expect(statuses()).toEqual(['running', 'dead', 'running']);
  });

  test('the last one must still escape, so all may lose', () => {
    const { match, roll } = table(meat, 'HH HH HH');
    roll(2);
    expect(match.state.outcome).toBeNull();
    roll();
    expect(match.state.outcome).toMatchObject({ result: 'lost', rule: 'zombie-meat' });
  });
});

describe('Keeping it Real', () => {
  const real = { players: 1, dice: 10, 'keeping-it-real': true };

  test('rolls four at a time, all in one turn, until a Hungry shows', () => {
    const { match, roll, mobs } = table(real, 'DDWW DDDH');
    expect(match.play({ kind: 'roll', dice: 3 })?.rule).toBe('keeping-it-real');
    roll();
    expect(match.state.world.round).toBe(1);
    roll();
    expect([mobs(), match.state.world.round]).toEqual([[3], 2]);
    expect(match.engine.options(match.state)).toEqual([{ kind: 'roll', dice: 3 }]);
  });

  test('allows smaller batches as a setting', () => {
    const { match } = table({ ...real, 'smaller-batches': true });
    expect(match.engine.options(match.state).map(({ dice }) => dice)).toEqual([4, 3, 2, 1]);
  });

  test.each([
    ['batch', 8],
    ['mob', 6],
  ])('with outbreaks on the %s, a later all-Hungry batch leaves %i dice', (on, mob) => {
    const { roll, mobs } = table({ ...real, 'outbreak-on': on }, 'DDWW HHHH');
    roll(2);
    expect(mobs()).toEqual([mob]);
  });
});

test('the reference bot passes to the rival nearest to safety', () => {
  const { roll, bot } = table({ players: 3, dice: 6 }, 'HH HD HW');
  roll(3);
  expect(bot()).toEqual({ kind: 'pass', dice: 1, to: 1 });
});
