import { FiringRange } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor } from '@shamble/schema';
import { expect, test } from 'vitest';
import { bonusesFor } from './bonuses.tsx';
import { PACKS, PLAIN_SHOT } from './saved.ts';

test.each(Object.entries(PACKS))('a Pistol is offered only what helps it: %s', (_, packs) => {
  const catalog = catalogFor(builtInLibrary, packs);
  const bonuses = bonusesFor({ catalog, range: new FiringRange(catalog), plan: PLAIN_SHOT });
  const ids = bonuses.map(({ id }) => id);
  expect(ids).toEqual(
    expect.arrayContaining(['lucky', 'plenty-of-bullets', 'sniper', 'extra-die-ranged']),
  );
  expect(ids.filter((id) => /melee|shells/.test(id))).toEqual([]);
});
