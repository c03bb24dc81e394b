import { describe, expect, it } from 'vitest';
import { attack, pass, play, stage } from './testing/stage.ts';

const two = { players: 2 };

describe('the round', () => {
  it('has the four human phases, then the four zombie phases', () => {
    const phases = stage().until('act', 2).events('phase-started');
    expect(phases.slice(0, 8).map(({ phase }) => phase)).toEqual([
      ...['draw', 'search', 'human', 'hand-size'],
      ...['draw', 'resource', 'attack', 'hand-size'],
    ]);
  });

  it('deals no hands; humans draw Actions and then Search cards, in seat order', () => {
    const game = stage({ settings: two });
    expect(game.events('drew').map(({ seat, pile }) => `${seat} ${pile}`)).toEqual([
      '1 human-actions',
      '2 human-actions',
      '1 search',
      '2 search',
    ]);
    expect(game.world.hands).toEqual([[], ['idle', 'junk'], ['idle', 'junk']]);
  });

  it('deals hands when the set-up asks for them', () => {
    const { hands } = stage({ settings: { 'starting-hand': 5 } }).world;
    expect(hands.map((hand) => hand.length)).toEqual([5, 7]);
  });

  it.each([
    ['three', 1, 3],
    ['three', 6, 3],
    ['one-per-human', 1, 1],
    ['one-per-human', 6, 6],
  ])('with the draw %s and %i humans, the Zombie player draws 2 and %i', (draw, players, count) => {
    const game = stage({ settings: { players, 'zombie-draw': draw } }).until('act', 2);
    const piles = game.events('drew').flatMap(({ seat, pile }) => (seat === 0 ? pile : []));
    expect(piles).toEqual(['zombie-actions', 'zombie-actions', ...Array(count).fill('resources')]);
  });

  it('plays shared cards and Objectives as they are drawn', () => {
    const game = stage({ draws: { search: ['van'], resources: ['doom'] } }).until('act', 2);
    expect(game.events('played')).toMatchObject([
      { card: 'van', rule: 'shared-cards' },
      { card: 'doom', rule: 'shared-cards' },
    ]);
  });

  it('plays an Instant at once, for no action and with no new card', () => {
    const game = stage({
      human: [
        '{ id: trip, name: T, type: instant, rules: [then: { damage: { to: self, amount: 1 } }] }',
      ],
      draws: { 'human-actions': ['trip'] },
    });
    expect(game.thing('hero').damage).toBe(1);
    expect(game.world).toMatchObject({ actions: 1, hands: [[], ['junk']] });
    expect(game.world.discards['human-actions']).toEqual(['trip']);
  });

  it('discards an Instant that has no target', () => {
    const game = stage({
      human: [
        '{ id: zap, name: Z, type: instant, rules: [{ choose: zombie, then: { destroy: chosen } }] }',
      ],
      draws: { 'human-actions': ['zap'] },
    });
    expect(game.world.discards['human-actions']).toEqual(['zap']);
  });

  it('rebuilds an empty pile from its own discards, and skips the draw without any', () => {
    const game = stage({ bare: true, hands: { 1: ['rest'] } });
    expect(game.events('drew')).toEqual([]);
    game.do(play('rest')).until('act', 2);
    expect(game.events('reshuffled')).toMatchObject([{ pile: 'human-actions' }]);
    expect(game.world.hands).toEqual([[], ['rest']]);
  });
});

describe('actions', () => {
  it('gives each human one action, in seat order, and lets them pass', () => {
    const game = stage({ settings: two, hands: { 1: ['rest', 'rest'] } });
    expect(game.do(play('rest')).state.decision).toMatchObject({ kind: 'act', seat: 2 });
    expect(game.do(pass).world.round).toBe(2);
  });

  it('allows Action cards only in the Human phase, and Search cards only before it', () => {
    const game = stage({ hands: { 1: ['rest', 'knife'] } });
    expect(game.refusal(play('rest'))).toBe('action-cards');
    expect(game.do(pass).refusal(play('knife', 'hero'))).toBe('search-phase');
    expect(game.refusal(play('axe', 'hero'))).toBe('hands');
  });

  it('allows a free Action before or after the one action', () => {
    const game = stage({
      human: ['{ id: deal, name: D, type: action, free: true }'],
      hands: { 1: ['deal', 'deal', 'rest', 'rest'] },
    }).do(play('deal'), play('rest'));
    expect(game.refusal(play('rest'))).toBe('human-phase');
    expect(game.refusal(play('deal'))).toBeUndefined();
  });

  it('allows the Zombie player one Action, in either phase', () => {
    const position = {
      inPlay: { 0: ['walker'] },
      draws: { 'zombie-actions': ['scratch', 'scratch'] },
    };
    const early = stage(position).until('resources').do(play('scratch'));
    expect(early.refusal(play('scratch'))).toBe('zombie-action');
    const late = stage(position).until('zombie-attack').do(play('scratch'));
    expect(late.thing('hero').damage).toBe(1);
  });
});

describe('the Zombie turn', () => {
  it('lets each zombie attack once, even a new one', () => {
    const game = stage({ draws: { resources: ['walker', 'walker'] } })
      .until('resources')
      .do(play('walker'), play('walker'), attack('walker', 'hero'));
    expect(game.thing('hero').damage).toBe(1);
    expect(game.thing('walker').damage).toBe(0);
    expect(game.refusal(attack('walker', 'hero'))).toBe('attack-phase');
    expect(game.refusal(attack('walker#2', 'walker'))).toBe('attack-phase');
    expect(game.do(pass).thing('hero').damage).toBe(1);
  });

  it('enhances a zombie only once', () => {
    const game = stage({ inPlay: { 0: ['walker', 'walker'] }, hands: { 0: ['claws', 'claws'] } })
      .until('resources')
      .do(play('claws', 'walker'));
    expect(game.refusal(play('claws', 'walker'))).toBe('enhancements');
    expect(game.do(pass, attack('walker', 'hero')).thing('hero').damage).toBe(3);
  });

  it('does not enhance a zombie again after it loses its Enhancement', () => {
    const game = stage({
      zombie: [
        '{ id: shed, name: S, type: action, rules: [then: { break: { card: claws, on: zombies } }] }',
      ],
      inPlay: { 0: ['walker', 'giant'] },
      hands: { 0: ['claws', 'claws', 'shed'] },
    })
      .until('resources')
      .do(play('claws', 'walker'), play('shed'));
    expect(game.on('walker')).toEqual([]);
    expect(game.refusal(play('claws', 'walker'))).toBe('enhancements');
  });

  it('follows the restrictions on Resource cards', () => {
    const game = stage({
      zombie: [
        '{ id: boss, name: B, type: zombie, wounds: 9, damage: 1, cost: 2 }',
        '{ id: crown, name: C, type: enhancement, fits: boss }',
      ],
      inPlay: { 0: ['walker'] },
      hands: { 0: ['boss', 'crown'] },
    }).until('resources');
    expect(game.refusal(play('dust'))).toBe('resource-phase');
    expect(game.refusal(play('crown', 'walker'))).toBe('enhancements');
    const dust = { kind: 'discard', card: 'dust' };
    game.do(play('boss'), dust, dust, play('crown', 'boss'));
    expect(game.world.discards.resources).toEqual(['dust', 'dust']);
  });
});

describe('hand limits', () => {
  it('has a human discard to ten across both kinds, each to its own discards', () => {
    const game = stage({ hands: { 1: Array(10).fill('junk') } }).until('discard');
    game.do({ kind: 'discard', card: 'idle' });
    expect(game.events('discarded').slice(0, 2)).toMatchObject([
      { card: 'idle' },
      { card: 'junk' },
    ]);
    expect(game.world.discards).toMatchObject({ search: ['junk'], 'human-actions': ['idle'] });
  });

  it('has the Zombie player drop every Action and keep ten Resources', () => {
    const game = stage({ hands: { 0: Array(9).fill('dust') } }).until('act', 2);
    expect(game.world.hands[0]).toEqual(Array(10).fill('dust'));
    expect(game.world.discards['zombie-actions']).toEqual(['lull', 'lull']);
  });
});
