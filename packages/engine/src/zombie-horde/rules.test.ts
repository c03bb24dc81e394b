import { describe, expect, test } from 'vitest';
import { bear, table } from './testing.ts';

const spell = (then) => ({ name: 'Spell', type: 'Sorcery', effects: [{ then }] });

describe('turns', () => {
  const schedule = (keys) => {
    const game = table({ players: 1, life: 1000, 'setup-turns': 4, waves: undefined, ...keys }, [
      { name: 'Wall', power: 0, toughness: 1, count: 100, token: true },
    ]);
    while (game.view().round < 23) game.done();
    const turns = game.events('horde-turn-started');
    return Object.fromEntries(turns.map(({ round, reveals }) => [round, reveals]));
  };

  test('the Horde waits four rounds, then reveals by the printed schedule', () => {
    const reveals = schedule({});
    expect(reveals[4]).toBeUndefined();
    expect(reveals).toMatchObject({ 5: 0, 6: 1, 7: 1, 8: 2, 11: 2, 12: 3, 21: 3, 22: 4 });
  });

  test('counting the current round brings every wave a round sooner', () => {
    const reveals = schedule({ 'count-rounds': 'current' });
    expect(reveals).toMatchObject({ 5: 1, 6: 1, 7: 2, 10: 2, 11: 3, 20: 3, 21: 4 });
  });

  test("a set-up's own waves begin in the rounds that it names, unless it counts otherwise", () => {
    const waves = [{ from: 9, cards: 2 }];
    expect(schedule({ waves })).toMatchObject({ 8: 0, 9: 2 });
    expect(schedule({ waves, 'count-rounds': 'completed' })).toMatchObject({ 9: 0, 10: 2 });
  });

  test('a Horde turn follows each survivor, but no dead one and no extra turn', () => {
    const game = table({ players: 3 });
    game.play({ kind: 'extra-turn' });
    game.nextTurn();
    game.play({ kind: 'eliminate', player: 1 });
    game.nextTurn();
    const turns = game.events('turn-started', 'horde-turn-started');
    expect(turns.map(({ player = 'horde', round }) => `${player}/${round}`).join(' ')).toBe(
      '0/1 0/1 horde/1 1/1 2/1 horde/1 0/2',
    );
  });

  test('a countered spell goes to the graveyard', () => {
    const game = table({ 'pause-for-responses': true });
    game.done();
    game.play({ kind: 'counter', card: 'Bear' });
    game.done();
    expect(game.view()).toMatchObject({ battlefield: [], graveyard: ['Bear'] });
  });

  test('the hand is cast after combat', () => {
    const game = table({ haste: true }, [spell({ draw: 2 })]);
    game.done();
    expect(game.view()).toMatchObject({ hand: ['Bear', 'Bear'], defender: null });
    game.done();
    expect(game.view()).toMatchObject({ hand: [], battlefield: [{ count: 2 }] });
  });
});

describe('the attack', () => {
  test('comes a turn after a creature arrives, against the lowest life', () => {
    const game = table();
    game.count({ kind: 'lose-life', player: 1 }, 1);
    game.nextTurn();
    expect(game.lives()).toEqual([20, 19]);
    game.nextTurn();
    expect(game.lives()).toEqual([20, 17]);
  });

  test('a tie is settled among the tied, by agreement or by chance', () => {
    const defenders = Array.from({ length: 20 }, (_, seed) => {
      const game = table({ players: 3, haste: true }, [], { seed: `${seed}` });
      game.count({ kind: 'gain-life', player: 0 }, 1);
      game.done();
      expect(game.refusal({ kind: 'target', player: 0 })).toBe('ties');
      game.play({ kind: 'target', player: 2 });
      expect(game.view().defender).toBe(2);
      game.match.undo();
      game.play({ kind: 'random' });
      return game.view().defender;
    });
    expect(new Set(defenders)).toEqual(new Set([1, 2]));
  });

  test('a blocked creature deals nothing, and its damage wears off', () => {
    const game = table({ players: 1, haste: true, waves: [{ from: 1, cards: 2 }] });
    game.done();
    game.play({ kind: 'block', id: 1 });
    game.count({ kind: 'damage', id: 1 }, 1);
    game.done();
    expect(game.lives()).toEqual([18]);
    expect(game.view().battlefield).toMatchObject([{ count: 2, damage: 0 }]);
  });
});

describe('milling and the end', () => {
  test('each point of damage mills a card, and an empty library loses', () => {
    const game = table();
    game.count({ kind: 'damage-horde' }, 29);
    expect(game.view().library).toBe(1);
    game.done();
    expect(game.match.state.outcome).toMatchObject({ result: 'won', winners: [0, 1] });
  });

  test('at a slower rate, leftover damage carries on', () => {
    const game = table({ 'damage-per-card': 2 });
    game.count({ kind: 'damage-horde' }, 3);
    game.count({ kind: 'damage-horde' }, 3);
    expect(game.view().library).toBe(27);
  });

  test('the Horde can be kept safe during set-up', () => {
    const game = table({ 'setup-turns': 4, 'attack-in-setup': false });
    expect(game.refusal({ kind: 'damage-horde' })).toBe('setup-turns');
  });

  test.each([
    [false, []],
    [true, ['Token']],
  ])('with tokens-persist %s, a milled token leaves %j', (persist, graveyard) => {
    const game = table({ 'tokens-persist': persist }, [{ ...bear, name: 'Token', token: true }]);
    game.count({ kind: 'mill' }, 1);
    expect(game.view()).toMatchObject({ library: 30, graveyard });
  });

  test('a death brings a tapped 6/6 that attacks next, and the last one alive can still lose', () => {
    const game = table({ life: 6 });
    game.count({ kind: 'attack-player', player: 1 }, 6);
    expect(game.view().battlefield).toMatchObject([{ power: 6, toughness: 6, isTapped: true }]);
    game.nextTurn();
    expect(game.match.state.outcome).toMatchObject({ result: 'lost', rule: 'losing' });
  });
});

describe('starting gear', () => {
  const bandages = (game, by, player) => {
    let uses = 0;
    while (!game.match.play({ kind: 'bandage', by, player })) uses++;
    return uses;
  };

  test('Bandage works three times, or five while lowest, afresh in every turn', () => {
    const game = table();
    expect(bandages(game, 0, 1)).toBe(5);
    expect(bandages(game, 1, 1)).toBe(3);
    game.done();
    expect(bandages(game, 1, 0)).toBe(3);
    expect(game.lives()).toEqual([23, 28]);
  });

  test('Targeted Explosives work once, in the Horde turn', () => {
    const game = table();
    expect(game.refusal({ kind: 'explosives', by: 0 })).toBe('targeted-explosives');
    game.done();
    game.play({ kind: 'explosives', by: 1, id: 1 });
    expect(game.view().graveyard).toEqual(['Bear']);
    expect(game.refusal({ kind: 'explosives', by: 1 })).toBe('targeted-explosives');
  });

  test("Defensive Blast deals 2 to anyone's attacker, four times", () => {
    const game = table({}, [{ name: 'Giant', power: 9, toughness: 9 }]);
    game.count({ kind: 'lose-life', player: 0 }, 1);
    game.done();
    expect(game.refusal({ kind: 'blast', by: 1, id: 1 })).toBe('defensive-blast');
    game.done(2);
    for (let i = 0; i < 4; i++) game.play({ kind: 'blast', by: 1, id: 1 });
    expect(game.view().battlefield[0].damage).toBe(8);
    expect(game.events('blast-exiled')).toHaveLength(1);
    expect(game.refusal({ kind: 'blast', by: 1, id: 1 })).toBe('defensive-blast');
  });
});

describe('modes', () => {
  const lich = () =>
    table({ players: 3, modes: ['secret-lich'] }, [], { roles: ['human', 'lich'] });

  test('Brothers Til Death forbids attacks, and Ill-Prepared takes the gear', () => {
    const game = table({ modes: ['brothers-til-death', 'ill-prepared'] });
    expect(game.refusal({ kind: 'attack-player', player: 1 })).toBe('brothers-til-death');
    expect(game.refusal({ kind: 'bandage', by: 0, player: 0 })).toBe('ill-prepared');
    expect(game.view().survivors[0]).toMatchObject({ hasExplosives: false, blasts: 0 });
    expect(() => table({ modes: ['brothers-til-death', 'secret-lich'] })).toThrow('a Lich must');
  });

  test('a role is seen by its own seat alone, until death', () => {
    const game = lich();
    const roles = (viewer) => game.view(viewer).survivors.map(({ role }) => role);
    const told = game.events('role-dealt').filter((event) => game.match.engine.redact(event, 2));
    expect(told).toMatchObject([{ player: 2, role: 'human' }]);
    expect(roles(1)).toEqual([null, 'lich', null]);
    expect(roles('onlooker')).toEqual([null, null, null]);
    game.play({ kind: 'eliminate', player: 1 });
    expect(roles(0)).toEqual(['human', 'lich', null]);
  });

  test('the Lich wins alone, or loses with the Horde', () => {
    const [alone, beaten] = [lich(), lich()];
    alone.play({ kind: 'eliminate', player: 2 }, { kind: 'eliminate', player: 0 });
    beaten.count({ kind: 'damage-horde' }, 30);
    expect(alone.match.state.outcome).toMatchObject({ result: 'lost', winners: [1] });
    expect(beaten.match.state.outcome).toMatchObject({ result: 'won', winners: [0, 2] });
  });

  test('three players have a Lich in three games out of ten', () => {
    const { engine } = lich().match;
    const games = Array.from({ length: 2000 }, (_, seed) => engine.start(`${seed}`).world);
    const haunted = games.filter(({ survivors }) => survivors.some(({ role }) => role === 'lich'));
    expect(Math.abs(haunted.length / 2000 - 0.3)).toBeLessThan(0.03);
  });
});

describe('reports', () => {
  test('cards move between zones, by name or at random', () => {
    const game = table({}, [{ ...bear, name: 'Ghoul' }]);
    game.count({ kind: 'mill' }, 2);
    game.play(
      { kind: 'move-card', from: 'graveyard', to: 'battlefield' },
      { kind: 'card', card: 'Ghoul' },
    );
    game.play({ kind: 'move-card', from: 'graveyard', to: 'exile' }, { kind: 'random' });
    game.play({ kind: 'move', id: 1, to: 'hand' });
    expect(game.view()).toMatchObject({ graveyard: [], exile: ['Bear'], hand: ['Ghoul'] });
  });

  test('tokens can be created, resized, sacrificed and swept away', () => {
    const game = table();
    game.count({ kind: 'create', card: 'Zombie' }, 4);
    game.count({ kind: 'set-toughness', id: 1 }, 0);
    game.play({ kind: 'sacrifice' });
    expect(game.view().battlefield).toMatchObject([{ name: 'Zombie', count: 2 }]);
    game.play({ kind: 'destroy-all' });
    expect(game.view()).toMatchObject({ battlefield: [], graveyard: [] });
  });

  test('a card known by name is identified once, and shown every time', () => {
    const game = table({ players: 1 }, [{ name: 'Mystery' }, { name: 'Mystery' }]);
    expect(game.match.engine.rules.unenforced).toEqual(['Mystery']);
    game.done();
    game.play({ kind: 'creature', power: 4, toughness: 1 });
    expect(game.match.state.decision).toMatchObject({ kind: 'by-hand', card: 'Mystery' });
    game.done(3);
    expect(game.match.state.decision).toMatchObject({ kind: 'by-hand', card: 'Mystery' });
    game.done(2);
    expect(game.lives()).toEqual([16]);
  });

  test('a token known by name is identified, and then needs no reading', () => {
    const game = table({}, [{ name: 'Ghoul', token: true }]);
    game.done();
    game.play({ kind: 'creature', power: 2, toughness: 2 });
    expect(game.match.state.decision.kind).toBe('defend');
    expect(game.view().battlefield).toMatchObject([{ name: 'Ghoul', isByHand: false }]);
    expect(game.match.engine.rules.unenforced).toEqual(['Ghoul']);
  });

  test('an effect with text alone stops play at its moment', () => {
    const game = table({}, [
      { ...bear, name: 'Thief', effects: [{ when: 'dies', text: 'Discard.' }] },
    ]);
    game.done();
    game.play({ kind: 'destroy', id: 1 });
    expect(game.match.state.decision).toMatchObject({ kind: 'by-hand', text: 'Discard.' });
    expect(game.match.engine.rules.unenforced).toEqual(['Thief']);
  });
});
