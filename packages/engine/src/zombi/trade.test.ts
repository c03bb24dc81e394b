import { describe, expect, it } from 'vitest';
import { pass, stage } from './testing/stage.ts';

const accept = { kind: 'accept' };
const offer = (lots) => ({ kind: 'offer', ...lots });
const trading = (own, theirs) =>
  stage({ settings: { players: 2 }, inPlay: { 1: own, 2: theirs } }).do({ kind: 'trade', with: 2 });

describe('a trade', () => {
  it("swaps one card for one, for the proposer's action alone", () => {
    const game = trading(['pistol on hero', 'clip on pistol'], ['vest on hero#2']);
    game.do(offer({ give: 'pistol', take: 'vest' }), accept);
    expect([game.on('hero'), game.on('hero#2')]).toEqual([['vest'], ['pistol']]);
    expect(game.thing('clip')).toMatchObject({ owner: 2, on: 'pistol' });
    expect(game.world).toMatchObject({ active: 2, actions: 1 });
  });

  it('costs nothing when it is refused', () => {
    const game = trading(['knife on hero'], ['vest on hero#2']);
    game.do(offer({ give: 'knife', take: 'vest' }), pass);
    expect(game.on('hero')).toEqual(['knife']);
    expect(game.world).toMatchObject({ active: 1, actions: 1 });
  });

  it.each([
    ['a two-handed weapon', 'axe', ['axe on hero'], 2],
    ['a bare Ally', 'friend', ['friend'], 1],
    ['an Ally with one card', 'friend', ['friend', 'knife on friend'], 1],
    ['an Ally with two cards', 'friend', ['friend', 'knife on friend', 'vest on friend'], 2],
    ['an Ally with a two-handed weapon', 'friend', ['friend', 'axe on friend'], 2],
  ])('weighs %s', (_, give, own, weight) => {
    const game = trading(own, ['trinket on hero#2', 'junk on hero#2']);
    const take = game.on('hero#2')[0];
    const lots = [offer({ give, take }), offer({ give, take, 'take-too': 'junk' })];
    expect(game.refusal(lots[weight === 1 ? 1 : 0])).toBe('trade');
    expect(game.do(lots[weight - 1], accept).thing(give).owner).toBe(2);
  });

  it('leaves both within their limits', () => {
    const game = trading(['knife on hero'], ['axe on hero#2', 'vest on hero#2']);
    game.do(offer({ give: 'knife', take: 'vest' }), accept);
    expect(game.on('hero#2')).toEqual(['knife']);
  });

  it('needs cards in play on both sides', () => {
    const game = stage({ settings: { players: 2 }, inPlay: { 1: ['knife on hero'] } });
    expect(game.refusal({ kind: 'trade', with: 2 })).toBe('trade');
  });
});
