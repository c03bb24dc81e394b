import { describe, expect, it } from 'vitest';
import { checkConformance } from './conformance.ts';
import { Engine } from './engine.ts';
import { RuleLoopError } from './errors.ts';
import { Match } from './match.ts';
import { stackOnTop } from './piles.ts';

/** Draw from a hidden pile, or stop: 10 exactly wins. */
const pontoon = {
  game: 'zombi',
  version: 1,
  seats: 1,
  content: null,
  unenforced: [],
  opening: [{ kind: 'turn' }],
  createWorld: (chance) => ({ pile: chance.shuffled('pile', [1, 2, 3, 4, 5, 6]), hand: [] }),
  stackPile: (world, _pile, cards) => stackOnTop(world.pile, cards, (card) => card),
  run(_frame, play) {
    const total = play.world.hand.reduce((sum, card) => sum + card, 0);
    if (total >= 10) play.finish({ result: total === 10 ? 'won' : 'lost', cause: '', rule: 'ten' });
    else play.ask({ kind: 'turn', seat: 0 });
  },
  options: () => [{ kind: 'draw' }],
  explain: () => ({ reason: 'You can only draw.', rule: 'draw' }),
  resolve(_decision, _answer, play) {
    play.world.hand.push(play.world.pile.pop());
    play.emit({ kind: 'drew', rule: 'draw' });
    play.schedule({ kind: 'turn' });
  },
  alwaysAsks: () => true,
  clone: (world) => structuredClone(world),
  view: (world) => world.hand,
  redeal(world, _viewer, chance) {
    world.pile = chance.shuffled('pile', world.pile.toSorted());
  },
  round: (world) => world.hand.length,
  audit: (world) => (world.pile.length + world.hand.length === 6 ? [] : ['a card is lost']),
};

describe('a match', () => {
  const start = (rules) => new Match(new Engine(rules), 'a', { draws: { pile: [6, 4] } });

  it('refuses with a reason, plays, and undoes', () => {
    const match = start(pontoon);
    expect(match.play({ kind: 'fold' })).toEqual({ reason: 'You can only draw.', rule: 'draw' });
    match.play({ kind: 'draw' });
    match.play({ kind: 'draw' });
    expect(match.state.outcome.result).toBe('won');
    match.undo();
    expect(match.state).toMatchObject({ world: { hand: [6] }, outcome: null });
  });

  it('makes forced choices silently', () => {
    expect(start({ ...pontoon, alwaysAsks: () => false }).state.outcome.result).toBe('won');
  });

  it('stops rules that never end', () => {
    const run = (frame, play) => play.schedule(frame);
    expect(() => start({ ...pontoon, run })).toThrow(RuleLoopError);
  });
});

describe('the conformance suite', () => {
  const faultsOf = (changes) =>
    checkConformance(new Engine({ ...pontoon, ...changes }), 'a', { sampling: 1 }).faults.join();

  it('passes an honest game', () => {
    expect(faultsOf({})).toBe('');
  });

  it.each([
    ['a view changes with hidden cards', { view: (world) => world.pile }],
    [
      'an imagined state depends on hidden cards',
      { redeal: (world) => world.pile.reverse() && world.pile.push(world.pile.shift()) },
    ],
    ['a clone changed the state', { clone: (world) => ({ ...world }) }],
    ['an option is listed twice', { options: () => [{ kind: 'draw' }, { kind: 'draw' }] }],
    ['a card is lost', { createWorld: () => ({ pile: [5, 5], hand: [] }) }],
  ])('notices that %s', (fault, changes) => {
    expect(faultsOf(changes)).toContain(fault);
  });
});
