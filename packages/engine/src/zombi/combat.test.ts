import { describe, expect, it } from 'vitest';
import { attack, pass, play, stage } from './testing/stage.ts';

const armed = (...cards) => stage({ inPlay: { 0: ['giant'], 1: cards } });

describe('weapons', () => {
  it.each([
    ['unarmed, the Character', [], undefined, 1],
    ['in melee, the Character and one weapon', ['knife on hero', 'knife on hero'], 'knife', 2],
    ['with a gun, the gun alone', ['pistol on hero', 'clip on pistol'], 'pistol', 3],
    ['with a fuelled saw, the Character and the saw', ['saw on hero', 'fuel on saw'], 'saw', 5],
  ])('counts the damage of, %s', (_, cards, weapon, damage) => {
    const game = armed(...cards).do(attack('hero', 'giant', weapon));
    expect(game.thing('giant').damage).toBe(damage);
  });

  it.each([
    ['pistol', 'clip', 2],
    ['saw', 'fuel', 10],
  ])('empties the %s of its %s after %i attacks', (weapon, ammo, shots) => {
    const game = armed(`${weapon} on hero`, `${ammo} on ${weapon}`);
    for (let shot = 1; shot <= shots; shot++) {
      expect(game.thing(ammo).counters).toBe(shot - 1);
      game.do(attack('hero', 'giant', weapon)).until('act', shot + 1);
    }
    expect(game.world.discards.search).toContain(ammo);
    expect(game.refusal(attack('hero', 'giant', weapon))).toBe('ammunition');
  });
});

describe('damage', () => {
  it('stays from turn to turn, and kills on reaching the Wound rating', () => {
    const game = stage({ inPlay: { 0: ['walker', 'claws on walker'], 1: ['knife on hero'] } });
    game.do(attack('hero', 'walker', 'knife')).until('act', 2);
    expect(game.thing('walker').damage).toBe(2);
    game.do(attack('hero', 'walker', 'knife'));
    expect(game.world.discards.resources).toEqual(['walker', 'claws']);
  });

  it('heals no further than unhurt', () => {
    const game = stage({ damage: { hero: 2 }, hands: { 1: ['rest'] } }).do(play('rest'));
    expect(game.thing('hero').damage).toBe(0);
  });

  it.each([
    ['giant', 0, 3],
    ['walker', 0, 0],
    ['walker', 1, 1],
  ])('from a %s, through armour 2 with a minimum of %i, is %i', (zombie, minimum, damage) => {
    const game = stage({
      settings: { 'minimum-hit': minimum },
      inPlay: { 0: [zombie], 1: ['vest on hero'] },
    });
    game.until('zombie-attack').do(attack(zombie, 'hero'));
    expect(game.thing('hero').damage).toBe(damage);
  });

  it('may be dealt to another human or any Ally, but not to oneself', () => {
    const game = stage({ settings: { players: 2 }, inPlay: { 1: ['friend'] } });
    expect(game.refusal(attack('hero', 'hero'))).toBe('attack-humans');
    expect(game.refusal(attack('hero', 'friend'))).toBeUndefined();
    expect(game.do(attack('hero', 'hero#2')).thing('hero#2').damage).toBe(1);
  });
});

describe('Allies', () => {
  it("join only their owner's attack, one of them, on any target", () => {
    const game = stage({
      inPlay: { 0: ['walker', 'giant'], 1: ['friend', 'friend', 'axe on friend'] },
    });
    expect(game.refusal(attack('friend', 'giant'))).toBe('ally-attack');
    game.do(attack('hero', 'walker'), attack('friend', 'giant', 'axe'));
    expect(game.thing('giant').damage).toBe(4);
    expect(game.state.decision.kind).toBe('zombie-attack');
  });

  it('are discarded with all that they hold', () => {
    const game = stage({ inPlay: { 0: ['giant'], 1: ['friend', 'saw on friend', 'fuel on saw'] } });
    game.until('zombie-attack').do(attack('giant', 'friend'));
    expect(game.world.discards.search).toEqual(['friend', 'saw', 'fuel']);
  });
});

describe('Combat Actions', () => {
  it('are free for humans, in any number, and only during an attack', () => {
    const game = stage({ inPlay: { 0: ['giant'] }, hands: { 1: ['aim', 'aim'] } });
    expect(game.refusal(play('aim'))).toBe('combat-actions');
    game.do(attack('hero', 'giant'), play('aim'), play('aim'));
    expect(game.thing('giant').damage).toBe(5);
  });

  it("go attacker first, and use up the Zombie player's one Action", () => {
    const game = stage({
      inPlay: { 0: ['walker'] },
      hands: { 0: ['lunge', 'lunge'], 1: ['dodge'] },
    });
    game.until('zombie-attack').do(attack('walker', 'hero'), play('lunge'));
    expect(game.state.decision).toEqual({ kind: 'combat', seat: 1 });
    expect(game.do(pass).thing('hero').damage).toBe(2);
  });

  it('are closed to the Zombie player on the human turn', () => {
    const game = stage({ inPlay: { 0: ['giant'] }, hands: { 0: ['lunge'] } });
    expect(game.do(attack('hero', 'giant')).state.decision.kind).toBe('zombie-attack');
  });

  it('can make an attack miss, and the shot is still spent', () => {
    const game = stage({
      settings: { players: 2 },
      inPlay: { 1: ['pistol on hero', 'clip on pistol'] },
      hands: { 2: ['dodge'] },
    }).do(attack('hero', 'hero#2', 'pistol'), play('dodge'));
    expect([game.thing('hero#2').damage, game.thing('clip').counters]).toEqual([0, 1]);
  });
});

describe('a dead human', () => {
  it('loses every card but the shared ones, and has no more turns', () => {
    const game = stage({
      settings: { players: 2 },
      inPlay: { 0: ['giant'], 1: ['key', 'van', 'knife on hero', 'friend'] },
    });
    game.do({ kind: 'work', goal: 'van' }).until('zombie-attack').do(attack('giant', 'hero'));
    expect(game.world.things.map(({ ref }) => ref)).toEqual(['hero#2', 'giant', 'key', 'van']);
    expect(game.thing('van').progress).toBe(1);
    expect(game.world.hands[1]).toEqual([]);
    expect(game.state.decision).toMatchObject({ kind: 'act', seat: 2 });
  });

  it('who is the last gives the Zombie player the game at once', () => {
    const game = stage({ inPlay: { 0: ['giant', 'walker'] } }).until('zombie-attack');
    expect(game.do(attack('giant', 'hero')).state.outcome).toMatchObject({
      result: 'lost',
      rule: 'zombie-victory',
      winners: [0],
    });
  });
});
