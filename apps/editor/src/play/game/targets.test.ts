import { expect, test } from 'vitest';
import { sceneAt } from '../view/scene-at.ts';
import { groupsOf, offerOf } from './option-groups.ts';
import { attemptAt, spotAt, targetsOf } from './targets.ts';
import { amyAt } from './testing.ts';

function marked(playtest) {
  const { game, match } = playtest.session;
  const scene = sceneAt(game, match.state);
  const targets = targetsOf(scene, game.engine.options(match.state));
  return targets
    .map(
      ({ on, index, tone }) => `${tone} ${on === 'door' ? `door ${index}` : scene.nameOf(index)}`,
    )
    .sort();
}

test('the street, the door and the zombies at hand are marked', () => {
  expect(marked(amyAt('A1'))).toEqual(['move B1', 'use door 0']);
  const zombies = [{ zombie: 'walker', at: 'A1', count: 1 }];
  expect(marked(amyAt('A1', { zombies }))).toEqual(['attack A1', 'move B1', 'use door 0']);
});

test('a tap means a closed door before the zone, and a move where nothing is legal', () => {
  const { game, match } = amyAt('A1').session;
  const scene = sceneAt(game, match.state);
  expect(spotAt(scene, { x: 32, y: 60 })).toEqual({ on: 'door', index: 0 });
  expect(spotAt(scene, { x: -5, y: 20 })).toBeUndefined();
  expect(attemptAt(scene, spotAt(scene, { x: 480, y: 224 }))).toEqual({ kind: 'move', to: 'H4' });
});

test('a long list of options is grouped by kind, with lone ones first', () => {
  const kinds = ['tap', 'tap', 'mill', 'set-power', 'set-power', 'set-power', 'sacrifice'];
  const offers = kinds.map((kind, index) => offerOf({ kind }, `Option ${index}`));
  const sizes = groupsOf(offers, false).map(({ title, offers }) => [title, offers.length]);
  expect(sizes).toEqual([
    ['', 2],
    ['Tap', 2],
    ['Set power', 3],
  ]);
});
