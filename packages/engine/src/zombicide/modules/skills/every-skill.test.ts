import { builtInLibrary } from '@shamble/packs';
import { catalogFor, parseContent } from '@shamble/schema';
import { expect, it } from 'vitest';
import { checkConformance } from '../../../kernel/conformance.ts';
import { compileZombicide } from '../../game.ts';

it.each([
  ['toxic-city-mall', '[1B, 5B]', 'H1', 'A2'],
  ['zombicide-2e', '[1V, 5R]', 'F1', 'B2'],
])(
  'survivors who share all the skills of %s break no promise of the engine',
  (pack, tiles, spawn, room) => {
    const catalog = catalogFor(builtInLibrary, [pack]);
    const skills = [...catalog.skills.keys()];
    const team = ['amy', 'doug', 'josh', 'ned'];
    for (let seed = 1; seed <= 8; seed++) {
      const members = team.map((survivor, index) => ({
        survivor,
        xp: 7,
        at: index === 0 ? room : 'A1',
        skills: skills.filter(
          (_, each) => (each * (2 * seed + 1) + (each >> 2)) % team.length === index,
        ),
      }));
      const mission = parseContent(
        `{ format: 1, kind: mission, id: all, title: All, team: ${JSON.stringify(members)},
         board: { tiles: [${tiles}], spawns: [{ at: ${spawn} }, { at: A1 }] } }`,
      );
      const { engine } = compileZombicide(mission, catalog, { survivors: team.length });
      expect(checkConformance(engine, `${seed}`, { roundCap: 5, sampling: 25 }).faults).toEqual([]);
    }
  },
);
