import { zoneAt } from '@shamble/engine';
import { boardScene } from '@shamble/render';
import { expect, test } from 'vitest';
import { smallMission } from '../play/game/testing.ts';
import { legsOf } from './walk.ts';

test('the route goes on foot from the start, through the doors that its steps open', () => {
  const { content, catalog } = smallMission();
  const scene = boardScene(content, catalog);
  const step = (kind, ...cells) => ({
    kind,
    text: '',
    cells,
    zones: cells.map((cell) => zoneAt(scene.geometry, cell)),
  });
  const steps = [step('open', 'A2', 'A1'), step('take', 'A4'), step('wait'), step('go', 'D1')];
  const ways = legsOf(scene, steps).map(({ way }) =>
    way.map((zone) => scene.geometry.zones[zone].name).join(' '),
  );
  expect(ways).toEqual(['A1', 'A1 A2 A4', '', 'A4 A2 A1 B1 D1']);
});
