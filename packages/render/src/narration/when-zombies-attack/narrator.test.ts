import { compileDice, Match } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentsOf } from '@shamble/schema';
import { expect, test } from 'vitest';
import { diceNarrator } from './narrator.ts';

test('tells a roll, and asks where its Wandering dice go', () => {
  const catalog = catalogFor(builtInLibrary, ['when-zombies-attack']);
  const setup = contentsOf(catalog.packs, 'setup').find(({ id }) => id === 'classic');
  const { engine } = compileDice({ ...setup, dice: 8 }, catalog, { players: 2 });
  const match = new Match(engine, 'seed', { dice: [1, 2, 4, 6], draws: { 'first-player': [0] } });
  const narrator = diceNarrator(['Ada']);
  match.play({ kind: 'roll', dice: 4 });
  const { decision, world } = match.state;

  expect(match.moves[0].events.map(narrator.event)).toEqual([
    'Ada rolls 2 Hungry, 1 Wandering, 1 Dead.',
  ]);
  expect(narrator.question(decision, world)).toBe('Ada, you have 1 die to pass on.');
  expect(
    engine.options(match.state).map((option) => narrator.option(option, decision, world)),
  ).toEqual(['Pass 1 to Player 2', 'Pass 1 to the Q-zone']);
  expect(narrator.panels(world)[1]).toEqual({ title: 'Ada', lines: ['Mob: 2', 'Graveyard: 1'] });
});
