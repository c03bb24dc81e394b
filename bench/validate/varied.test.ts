import { expect, test } from 'vitest';
import { variedMissions } from './varied.ts';

test('no two of the varied missions are alike, ids aside, and a seed repeats them', () => {
  const missions = variedMissions(1000, 1);
  expect(new Set(missions.map((text) => text.replace(/^id: .*/m, ''))).size).toBe(1000);
  expect(variedMissions(1000, 1)).toEqual(missions);
});
