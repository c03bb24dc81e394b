import { type Catalog, type Mission, parseContent, withScenario } from '@shamble/schema';
import { Chance } from '../../../kernel/chance.ts';
import { geometryAtSetUp } from '../../board/index.ts';

import { type Data, Draft } from './draft.ts';
import { FEATURES } from './features.ts';
import { addWildRules } from './wild-rules.ts';

export type Size = 'full' | 'tiny' | 'wild';

const TINY_TILE = {
  id: 'tiny',
  grid: ['stu', 'abc', 'abc'],
  zones: { s: 'street', t: 'street', u: 'street', a: 'room', b: 'room', c: 'room' },
};
const MOST_FEATURES = { full: Infinity, tiny: 3, wild: 0 };
const FACES = ['1B', '2B', '5B', '6B', '7B', '1C', '2C', '5C'];

function missionOf(data: Data): Mission {
  const header = { format: 1, kind: 'mission', id: 'generated', title: 'Generated' };
  const content = parseContent(JSON.stringify({ ...header, ...data }));
  if (content.kind !== 'mission') throw new Error('The generator made no mission');
  return content;
}

/**
 * A mission for Toxic City Mall with Prison Outbreak. A `tiny` one has six zones, a fixed team of
 * one or two and no equipment deck, so that all its games can be searched. A `wild` one is as
 * small, and has rules put together from any words.
 */
export function generateMission(
  seed: string,
  size: Size,
  catalog: Catalog,
): { mission: Mission; features: string[] } {
  const chance = Chance.fromSeed(seed);
  const laid = chance
    .shuffled('draft', FACES)
    .map((face) => `${face} ${chance.pick('draft', [0, 90, 180, 270])}`);
  const ground =
    size !== 'full'
      ? { tiles: [['tiny']], faces: [TINY_TILE] }
      : { tiles: [laid.slice(0, 2), laid.slice(2, 4)] };
  const bare = missionOf({ board: ground });
  const draft = new Draft(chance, geometryAtSetUp(bare.board, withScenario(catalog, bare)));
  const [start, exit] = [draft.zone(false), draft.zone(false)];
  draft.goals.push({ take: draft.objective() });
  const drawn = Object.keys(FEATURES).filter((name) => draft.odds(FEATURES[name]?.[0] ?? 0));
  const features = chance.shuffled('draft', drawn).slice(0, MOST_FEATURES[size]);
  for (const name of features) FEATURES[name]?.[1](draft);

  if (size === 'wild') addWildRules(draft);
  const team = [
    { survivor: 'doug', cards: draft.odds(90) ? ['crowbar'] : [] },
    { survivor: 'ned', cards: [] },
  ].slice(0, size === 'tiny' && features.length < 3 && draft.odds(30) ? 2 : 1);
  const cast = {
    team,
    survivors: { min: team.length, max: team.length },
    decks: { equipment: { 'set-aside': ['any'] } },
  };
  const { doors, objectives, switches, cars, barricades, caches, tokens, zombies, rubble } = draft;
  const spawns = size !== 'full' ? [] : [{ at: draft.zone(false) }];
  const mission = missionOf({
    ...(size !== 'full' ? cast : { survivors: { min: 4, max: 4 } }),
    board: {
      ...ground,
      start,
      exit,
      doors,
      objectives,
      switches,
      cars,
      barricades,
      caches,
      tokens,
      zombies,
      spawns,
      rubble: rubble.filter((zone) => zone !== start),
    },
    counters: { parts: 0 },
    flags: ['power'],
    timers: { fuse: draft.pick([2, 4, 6]) },
    goals: [
      {
        'in-order': [
          { [draft.pick(['in-order', 'any-order'])]: draft.goals },
          { escape: draft.escape },
        ],
      },
    ],
    defeat: draft.defeat.length > 0 ? draft.defeat : undefined,
    'special-rules': draft.rules,
  });
  return { mission, features };
}
