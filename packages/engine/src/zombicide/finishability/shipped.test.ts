import { builtInLibrary } from '@shamble/packs';
import { catalogFor, filesOf } from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import { finishabilityOf } from './decide.ts';
import { playRoute } from './testing/referees.ts';

const missions = ['toxic-city-mall', 'pariz'].flatMap((pack) =>
  filesOf(builtInLibrary.get(pack), 'mission').map(({ content: mission }) => ({
    id: mission.id,
    mission,
    pack,
  })),
);

it('has twenty missions to decide', () => {
  expect(missions).toHaveLength(20);
});

describe.each(missions)('$id', ({ mission, pack }) => {
  it('can be finished with every deal, by a route that the engine plays to a win', () => {
    const catalog = catalogFor(builtInLibrary, mission.uses, pack);
    const verdict = finishabilityOf(mission, catalog);
    expect(verdict.answer).toBe('finishable');
    expect(playRoute(mission, catalog, verdict.route)).toBe('won');
    expect(mission.waive ?? []).not.toContainEqual(
      expect.objectContaining({ code: 'unreachable-goal' }),
    );
  }, 30_000);
});
