import { describe, expect, it } from 'vitest';
import { attack, pass, play, stage } from './testing/stage.ts';

describe('equipment limits', () => {
  it.each([
    ['any number of Items', 'hero', ['trinket', 'trinket', 'axe'], 'trinket', []],
    ['two one-handed weapons', 'hero', ['knife'], 'pistol', []],
    ['one Armour', 'hero', ['vest'], 'vest', ['vest']],
    ['one two-handed weapon', 'hero', ['axe'], 'knife', ['axe']],
    ['two cards on an Ally', 'friend', ['vest'], 'knife', []],
    ['one Armour on an Ally', 'friend', ['vest'], 'vest', ['vest']],
    ['nothing beside a two-handed weapon on an Ally', 'friend', ['vest'], 'axe', ['vest']],
  ])('allow %s', (_, holder, held, card, dropped) => {
    const game = stage({
      inPlay: { 1: ['friend', ...held.map((id) => `${id} on ${holder}`)] },
      hands: { 1: [card] },
    }).do(play(card, holder));
    expect(game.events('left-play').map((event) => event.card)).toEqual(dropped);
    expect(game.on(holder)).toHaveLength(held.length + 1 - dropped.length);
  });

  it('let the player pick which older card goes', () => {
    const game = stage({
      inPlay: { 1: ['knife on hero', 'pistol on hero'] },
      hands: { 1: ['knife'] },
    });
    game.do(play('knife', 'hero'));
    expect(game.refusal({ kind: 'drop', card: 'knife#2' })).toBe('equipment-limits');
    expect(game.do({ kind: 'drop', card: 'pistol' }).on('hero')).toEqual(['knife', 'knife#2']);
  });

  it("do not count the ammunition in an Ally's gun", () => {
    const game = stage({
      inPlay: { 1: ['friend', 'pistol on friend', 'vest on friend'] },
      hands: { 1: ['clip'] },
    }).do(play('clip', 'pistol'));
    expect([game.on('friend'), game.on('pistol')]).toEqual([['pistol', 'vest'], ['clip']]);
  });
});

describe('ammunition', () => {
  it('goes one card to a weapon that it fits, and is otherwise a spare', () => {
    const game = stage({
      inPlay: { 1: ['pistol on hero'] },
      hands: { 1: ['fuel', 'clip', 'clip'] },
    });
    expect(game.refusal(play('fuel', 'pistol'))).toBe('ammunition');
    expect(game.do(play('clip', 'pistol')).refusal(play('clip', 'pistol'))).toBe('ammunition');
    expect(game.do(play('clip', 'hero')).on('hero')).toEqual(['pistol', 'clip#2']);
  });

  it('is loaded only in the Search phase', () => {
    const position = { inPlay: { 1: ['pistol on hero', 'clip on hero'] } };
    const load = { kind: 'load', ammo: 'clip', weapon: 'pistol' };
    expect(stage(position).do(load).on('pistol')).toEqual(['clip']);
    expect(stage(position).do(pass).refusal(load)).toBe('ammunition');
  });

  it('keeps its spent shots when its gun is dropped', () => {
    const game = stage({
      inPlay: { 0: ['giant'], 1: ['pistol on hero', 'clip on pistol'] },
      draws: { search: ['junk', 'axe'] },
    });
    game
      .do(attack('hero', 'giant', 'pistol'))
      .until('search', 2)
      .do(play('axe', 'hero'));
    expect(game.thing('clip')).toMatchObject({ on: 'hero', counters: 1 });
  });
});
