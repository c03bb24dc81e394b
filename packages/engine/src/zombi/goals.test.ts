import { describe, expect, it } from 'vitest';
import { attack, pass, stage } from './testing/stage.ts';

const work = (goal) => ({ kind: 'work', goal });
const withGoal = (goal, more = '') =>
  stage({
    settings: { players: 3 },
    human: [`{ id: plan, name: Plan, type: objective, goal: ${goal}, ${more} }`],
    inPlay: { 1: ['plan'] },
  });

describe('a human goal', () => {
  it('cannot be worked on without its parts', () => {
    expect(stage({ inPlay: { 1: ['van'] } }).refusal(work('van'))).toBe('objectives');
  });

  it('takes different humans where it says so, and then all win at once', () => {
    const game = stage({ settings: { players: 3 }, inPlay: { 1: ['van', 'key'] } });
    game.do(work('van')).until('act', 2).do(work('van'));
    expect(game.state.outcome).toBeNull();
    expect(game.do(work('van')).state.outcome).toMatchObject({ result: 'won', winners: [1, 2, 3] });
  });

  it('asks for no more helpers than there are humans', () => {
    const game = stage({ inPlay: { 1: ['van', 'key'] } }).do(work('van'), work('van'));
    expect(game.state.outcome.result).toBe('won');
  });

  it.each([
    ['helpers', [1, 3]],
    ['finisher', [3]],
  ])('may limit its winners to the %s', (winners, seats) => {
    const game = withGoal(`{ steps: 2, winners: ${winners} }`).do(work('plan'), pass, work('plan'));
    expect(game.state.outcome.winners).toEqual(seats);
  });

  it('may grow with the number of humans', () => {
    const game = withGoal('{ steps: 1, per-human: 2 }').do(work('plan'));
    expect(game.events('progressed')).toMatchObject([{ progress: 1, steps: 7 }]);
  });

  it('may be a part of another, which waits until it is completed', () => {
    const game = stage({
      human: [
        '{ id: pump, name: P, type: shared-item, goal: { steps: 1, winners: nobody }, rules: [{ when: completed, then: { stun: zombies } }] }',
        '{ id: boat, name: B, type: vehicle, goal: { needs: [pump], steps: 1 } }',
      ],
      inPlay: { 0: ['walker'], 1: ['pump', 'boat'] },
    });
    expect(game.refusal(work('boat'))).toBe('objectives');
    expect(game.do(work('pump')).events('stunned')).toHaveLength(1);
    expect(game.do(work('boat')).state.outcome.result).toBe('won');
  });
});

describe('a zombie Objective', () => {
  it('wins only after the Hand Size phase', () => {
    const game = stage({ inPlay: { 0: ['doom', 'walker'] } }).until('zombie-attack', 2);
    expect(game.thing('doom').progress).toBe(1);
    expect(game.do(pass).state.outcome).toMatchObject({ result: 'lost', rule: 'zombie-victory' });
    expect(game.world.discards['zombie-actions']).toHaveLength(4);
  });

  it('stands still without its parts', () => {
    const game = stage({ inPlay: { 0: ['doom', 'walker'] }, damage: { walker: 2 } });
    expect(game.do(attack('hero', 'walker')).until('act', 4).thing('doom').progress).toBe(0);
  });
});
