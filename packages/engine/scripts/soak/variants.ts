import { builtInLibrary } from '@shamble/packs';
import {
  type Catalog,
  catalogFor,
  filesOf,
  type Mission,
  MODULE_OF_MODE,
  type Mode,
  type Seating,
  type Setup,
  type TeamMember,
} from '@shamble/schema';
import type { Chance } from '../../src/kernel/chance.ts';

/** One way to sit down to a game. */
export interface Variant {
  readonly content: Mission | Setup;
  readonly catalog: Catalog;
  readonly seating: Seating;
}

/** Draws the options of one variant. */
class Whims {
  readonly #chance: Chance;

  constructor(chance: Chance) {
    this.#chance = chance;
  }

  one<const T>(items: readonly T[]): T {
    return this.#chance.pick('variant', items);
  }

  several<T>(items: Iterable<T>, count: number): T[] {
    return this.#chance.shuffled('variant', [...items]).slice(0, count);
  }

  some<const T>(items: readonly T[]): T[] {
    return items.filter(() => this.flag());
  }

  flag(): boolean {
    return this.one([true, false]);
  }

  number(least: number, most: number): number {
    return least + this.#chance.below('variant', most - least + 1);
  }
}

const MODES: readonly Mode[] = ['resurrection', 'ultrared', 'ko', 'abomination-fest'];
const RED = 43;
const LARGEST_TEAM = 12;

function fileOf<Kind extends 'mission' | 'setup'>(pack: string, kind: Kind, whims: Whims) {
  const files = builtInLibrary.get(pack);
  if (!files) throw new RangeError(`There is no built-in pack ${pack}`);
  return whims.one(filesOf(files, kind)).content;
}

/** Random play dies young, so it meets the higher levels and the rarer skills only by starting with them. */
function veterans(catalog: Catalog, size: number, whims: Whims): TeamMember[] {
  return whims.several(catalog.survivors.keys(), size).map((survivor) => ({
    survivor,
    xp: whims.number(0, RED),
    skills: whims.several(catalog.skills.keys(), whims.number(0, 4)),
    zombivor: false,
  }));
}

function zombicide(pack: string, extras: readonly string[], whims: Whims): Variant {
  const mission = fileOf(pack, 'mission', whims);
  const catalog = catalogFor(builtInLibrary, [...mission.uses, ...whims.some(extras)], pack);
  const { modules } = catalog;
  const most = modules.has('large-teams') ? LARGEST_TEAM : 6;
  const survivors = Math.max(mission.team.length, whims.number(1, most));
  const team =
    mission.team.length === 0 && whims.flag() ? veterans(catalog, survivors, whims) : mission.team;
  const sheets = team.map(({ survivor }) => ({
    survivor,
    cxp: whims.number(0, 3),
    'bonus-actions': whims.number(0, 2),
    skills: [],
    kept: [],
    unique: [],
  }));
  const seating: Seating = {
    survivors,
    players: whims.number(1, survivors),
    modes: whims.some(MODES.filter((mode) => modules.has(MODULE_OF_MODE[mode]))),
    ...(whims.flag() && { clock: whims.number(0, 23) }),
    ...(whims.flag() && {
      campaign: { milestones: [2, 4], skills: [], sheets, continued: whims.flag() },
    }),
  };
  return { content: { ...mission, team }, catalog, seating };
}

function optionsOf(setup: Setup, whims: Whims): Setup {
  switch (setup.game) {
    case 'when-zombies-attack':
      return {
        ...setup,
        players: whims.number(1, Math.min(8, setup.dice)),
        'zombie-meat': whims.flag(),
        'keeping-it-real': whims.flag(),
        'smaller-batches': whims.flag(),
        'outbreak-on': whims.one(['batch', 'mob']),
      };
    case 'zombi':
      return {
        ...setup,
        players: whims.number(1, 6),
        'starting-hand': whims.number(0, 4),
        'starting-gear': whims.one(['dealt', 'by-character', 'random']),
        'minimum-hit': whims.number(0, 1),
        'zombie-draw': whims.one(['three', 'one-per-human']),
      };
    case 'zombie-horde':
      return {
        ...setup,
        players: whims.number(3, 6),
        modes: whims.some(['brothers-til-death', 'secret-lich', 'ill-prepared']),
        'setup-turns': whims.number(0, 4),
        'count-rounds': whims.one(['current', 'completed']),
        haste: whims.flag(),
        'damage-per-card': whims.number(1, 3),
        'attack-in-setup': whims.flag(),
        'tokens-persist': whims.flag(),
        'pause-for-responses': whims.flag(),
      };
  }
}

function smallGame(pack: string, whims: Whims): Variant {
  const setup = fileOf(pack, 'setup', whims);
  const catalog = catalogFor(builtInLibrary, setup.uses, pack);
  return { content: optionsOf(setup, whims), catalog, seating: {} };
}

const VARIANTS = {
  'zombicide-1e': (whims: Whims) => zombicide('toxic-city-mall', ['prison-outbreak'], whims),
  'zombicide-2e': (whims: Whims) => zombicide('pariz', [], whims),
  'when-zombies-attack': (whims: Whims) => smallGame('when-zombies-attack', whims),
  zombi: (whims: Whims) => smallGame('zombi', whims),
  'zombie-horde': (whims: Whims) => smallGame('zombie-horde', whims),
};

export type GameName = keyof typeof VARIANTS;
export const GAME_NAMES = Object.keys(VARIANTS) as GameName[];

/** A built-in mission or set-up of a game, with each of its optional rules on or off. */
export function drawVariant(game: GameName, chance: Chance): Variant {
  return VARIANTS[game](new Whims(chance));
}
