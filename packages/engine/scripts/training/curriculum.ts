import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentsOf, type Mission } from '@shamble/schema';
import { itemAt } from '../../src/kernel/piles.ts';
import { agendaOf } from '../../src/zombicide/finishability/agenda.ts';
import {
  generateMission,
  type Size,
} from '../../src/zombicide/finishability/testing/mission-generator.ts';
import { compileZombicide, type ZombicideGame } from '../../src/zombicide/game.ts';

/** A mission, or a family of them, that the bot practises on. */
export interface Lesson {
  readonly name: string;
  /** How often it is played, against the others. */
  readonly share: number;
  readonly roundCap: number;
  game(): ZombicideGame;
}

/** The other missions are kept out of training, to show how the bot does on what it has never met. */
const PRACTISED = {
  'toxic-city-mall': { M02: 1, M03: 2, M04: 1, M05: 1, M06: 1.5, M07: 1, M08: 1, M09: 1.5, M10: 1 },
  pariz: { M01: 0.3, M02: 0.3, M03: 0.15, M08: 0.3, M10: 0.3 },
};
/** Without KO mode a second-edition game ends at the first death, which calls for more care. */
const PRACTISED_WITHOUT_KO = { M01: 1, M02: 0.7, M08: 0.3 };
const TEAM_SIZES = [6, 6, 6, 6, 6, 6, 6, 6, 4, 8];
const GENERATED_MISSIONS = 300;

const anyOf = <Item>(items: readonly Item[]): Item =>
  itemAt(items, Math.floor(Math.random() * items.length));

function missionOf(pack: string, code: string): Mission {
  const own = catalogFor(builtInLibrary, [pack]).packs.filter((each) => each.manifest.id === pack);
  const mission = contentsOf(own, 'mission').find((each) => each.code === code);
  if (!mission) throw new Error(`${pack} has no mission ${code}.`);
  return mission;
}

function printed(pack: string, mission: Mission, share: number): Lesson {
  const catalog = catalogFor(builtInLibrary, mission.uses, pack);
  const games = new Map<number, ZombicideGame>();
  const { min, max = Infinity } = mission.survivors;
  return {
    name: [pack, mission.code, ...mission.modes].join(' '),
    share,
    roundCap: 50,
    game() {
      const survivors = Math.max(min, Math.min(max, anyOf(TEAM_SIZES)));
      const game = games.get(survivors) ?? compileZombicide(mission, catalog, { survivors });
      games.set(survivors, game);
      return game;
    },
  };
}

function generated(size: Size, share: number, roundCap: number): Lesson {
  const catalog = catalogFor(builtInLibrary, ['toxic-city-mall', 'prison-outbreak']);
  const games: (ZombicideGame | undefined)[] = [];
  return {
    name: `generated ${size}`,
    share,
    roundCap,
    game() {
      const number = Math.floor(Math.random() * GENERATED_MISSIONS);
      for (let attempt = 0; !games[number]; attempt++) {
        const { mission } = generateMission(`lesson-${number}-${attempt}`, size, catalog);
        const game = compileZombicide(mission, catalog);
        const state = game.engine.start('lesson');
        if (state.decision && agendaOf(game.sceneOf(state.world.table)).winnable)
          games[number] = game;
      }
      return games[number];
    },
  };
}

export function curriculum(): Lesson[] {
  const missions = Object.entries(PRACTISED).flatMap(([pack, shares]) =>
    Object.entries(shares).map(([code, share]) => printed(pack, missionOf(pack, code), share)),
  );
  const withoutKo = Object.entries(PRACTISED_WITHOUT_KO).map(([code, share]) =>
    printed('pariz', { ...missionOf('pariz', code), modes: [] }, share),
  );
  return [...missions, ...withoutKo, generated('full', 0.7, 30), generated('tiny', 0.7, 12)];
}
