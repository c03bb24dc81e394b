import { expect, it } from 'vitest';
import { attack, pass, play, stage } from '../testing/stage.ts';

it('finishes a goal before it fights', () => {
  const work = { kind: 'work', goal: 'van' };
  const game = stage({ inPlay: { 0: ['giant'], 1: ['van', 'key'] }, damage: { giant: 98 } });
  expect(game.do(work).until('act', 2).botAnswer()).toEqual(work);
});

it('saves its bullets when a knife will do', () => {
  const inPlay = { 0: ['walker'], 1: ['knife on hero', 'pistol on hero', 'clip on pistol'] };
  expect(stage({ inPlay }).botAnswer()).toEqual(attack('hero', 'walker', 'pistol'));
  expect(stage({ inPlay, damage: { walker: 1 } }).botAnswer()).toEqual(
    attack('hero', 'walker', 'knife'),
  );
});

it('neither attacks its own side nor wastes a cure', () => {
  expect(stage({ settings: { players: 2 }, hands: { 1: ['rest'] } }).botAnswer()).toEqual(pass);
});

it('does not drop an axe for a knife', () => {
  expect(stage({ inPlay: { 1: ['axe on hero'] }, hands: { 1: ['knife'] } }).botAnswer()).toEqual(
    pass,
  );
});

it('dodges a killing blow', () => {
  const game = stage({ inPlay: { 0: ['giant'] }, hands: { 1: ['dodge'] } }).until('zombie-attack');
  expect(game.do(attack('giant', 'hero')).botAnswer()).toEqual(play('dodge'));
});

it('as the Zombie player, goes for the human who is about to fall', () => {
  const game = stage({
    settings: { players: 3 },
    inPlay: { 0: ['walker'] },
    damage: { 'hero#2': 4 },
  });
  expect(game.until('zombie-attack').botAnswer()).toEqual(attack('walker', 'hero#2'));
});
