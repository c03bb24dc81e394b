import {
  type Catalog,
  contentSchemas,
  type DangerLevel,
  dangerLevels,
  type Mode,
  type SpawnCard,
} from '@shamble/schema';
import { Chance } from '../../kernel/chance.ts';
import { Engine } from '../../kernel/engine.ts';
import { rulesOf } from '../compile/rules.ts';
import { settingOf } from '../compile/setting.ts';
import { isZombieNamed, placeSquad } from '../core/zombies/horde.ts';
import { Scene } from '../model/scene.ts';
import { tryOut } from './try-out.ts';

/** All that bears on what a zombie card does. */
export interface SpawnCardDraw {
  readonly card: SpawnCard;
  readonly level: DangerLevel;
  /** One zombie of each of these types is on the board. */
  readonly onBoard?: readonly string[];
  readonly modes?: readonly Mode[];
  /** Settles which Abomination comes, where they are drawn from a deck. */
  readonly seed?: string;
}

export interface SpawnCardResult {
  readonly placed: readonly { readonly type: string; readonly count: number }[];
  /** They are placed at the manholes, and not where the card was drawn. */
  readonly atManholes: boolean;
  /** They activate as soon as they stand. */
  readonly rush: boolean;
  /** The types that get an extra activation. */
  readonly activated: readonly string[];
}

const [SPAWN, MANHOLE] = ['A1', 'A3'];

/** The survivor is walled in, so that no zombie moves or bites. */
const POSITION = {
  board: {
    tiles: [['yard']],
    faces: [
      {
        id: 'yard',
        grid: ['aab', 'aab', 'ccb'],
        zones: { a: 'street', b: 'room', c: 'street' },
        manholes: ['c'],
      },
    ],
    start: 'C1',
  },
};

/** What a zombie card does, found by playing it on a small board. */
export function playSpawnCard(catalog: Catalog, draw: SpawnCardDraw): SpawnCardResult {
  const { card, level, onBoard = [], modes = [], seed } = draw;
  const position = contentSchemas.example.shape.position.unwrap().parse({ ...POSITION, modes });
  const usual = settingOf(position, catalog, { survivors: 1 });
  const setting = { ...usual, plan: { ...usual.plan, spawnCards: [card] } };
  const engine = new Engine(rulesOf(setting));
  const world = engine.rules.createWorld(Chance.fromSeed('yard'));
  const scene = new Scene(setting, world.table);
  const zone = scene.zoneAt(SPAWN);
  world.table.round = 1;
  for (const survivor of world.table.survivors) survivor.level = dangerLevels.indexOf(level);
  for (const type of onBoard) placeSquad(world.table, { zone, type, count: 1 });

  const frame = { kind: 'read-spawn-card', card: 0, zone, token: null, rule: 'spawn' } as const;
  const events = tryOut(engine, world, frame, { seed });
  const arrivals = events.filter((event) => event.kind === 'zombies-spawned');
  const names = events.flatMap(
    (event) => (event.kind === 'extra-activation' && event.zombie) || [],
  );
  return {
    placed: arrivals.map(({ zombie, count }) => ({ type: zombie, count })),
    atManholes: arrivals.some(({ at }) => at === MANHOLE),
    rush: scene.modify('spawnActivations', 0, { card, token: null }) > 0,
    activated: [...catalog.zombies.keys()].filter((type) =>
      names.some((name) => isZombieNamed(scene, { type }, name)),
    ),
  };
}
