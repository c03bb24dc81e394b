import { type DangerLevel, dangerLevels, type SpawnCard } from '@shamble/schema';
import { itemAt } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import { teamLevel } from '../../core/survivors/experience.ts';
import { figuresLeft, isZombieNamed } from '../../core/zombies/horde.ts';
import { escortOf, lineOf, spawningZoneOf } from '../../core/zombies/spawning.ts';
import type { Scene } from '../../model/scene.ts';

/** The chance of each number of successes. */
function binomial(tries: number, chance: number): number[] {
  let odds = [1];
  for (let made = 0; made < tries; made++) {
    const before = odds;
    odds = [...before, 0].map((each, won) => each * (1 - chance) + (before[won - 1] ?? 0) * chance);
  }
  return odds;
}

function arrivalsOf(scene: Scene, card: SpawnCard, level: DangerLevel): [string, number][] {
  return Object.entries(lineOf(card, level).zombies ?? {}).flatMap(
    ([type, count]): [string, number][] => [[type, count], ...escortOf(scene, type, count)],
  );
}

/** What each zombie card brings, by danger level. It depends on the plan alone. */
export type CardArrivals = readonly (readonly (readonly [string, number])[])[][];

export function cardArrivalsOf(scene: Scene): CardArrivals {
  return dangerLevels.map((level) =>
    scene.plan.spawnCards.map((card) => arrivalsOf(scene, card, level)),
  );
}

/** What the zombie cards may bring in this round, going by those not yet seen. */
export class SpawnForecast {
  readonly level: number;
  readonly spawns: readonly ZoneId[];
  /** The zombies on an average card, and those of them that act at once. */
  readonly arrivals: number;
  readonly rushing: number;
  readonly manholeChance: number;
  readonly #table: CardArrivals[number];
  readonly #unseen: readonly number[];
  readonly #extraOdds = new Map<string, readonly number[]>();

  constructor(scene: Scene, table: CardArrivals) {
    const { spawnCards } = scene.plan;
    const { spawnDiscards, tokens } = scene.table;
    this.level = teamLevel(scene);
    this.#table = table[this.level] ?? [];
    this.spawns = tokens
      .filter(({ kind, inPlay }) => kind === 'spawn' && inPlay)
      .map(({ id }) => spawningZoneOf(scene, id))
      .filter((zone) => zone >= 0);
    const seen = new Set(spawnDiscards);
    const willReshuffle = spawnCards.length - seen.size < this.spawns.length + 1;
    this.#unseen = [...spawnCards.keys()].filter((card) => willReshuffle || !seen.has(card));

    const sizeOf = (card: number): number =>
      (this.#table[card] ?? []).reduce((sum, [, count]) => sum + count, 0);
    this.arrivals = this.#mean(sizeOf);
    this.rushing = this.#mean((index) => {
      const draw = { card: itemAt(spawnCards, index), token: null };
      return scene.modify('spawnActivations', 0, draw) > 0 ? sizeOf(index) : 0;
    });
    this.manholeChance =
      this.spawns.length * this.#mean((card) => (spawnCards[card]?.manhole ? 1 : 0));
  }

  /**
   * The chance of each number of extra activations. Cards that say so activate a type again, and so
   * do those for which its figures run out.
   */
  extraOdds(scene: Scene, type: string): readonly number[] {
    const known = this.#extraOdds.get(type);
    if (known) return known;
    const countOn = (card: number): number => {
      let count = 0;
      for (const line of this.#table[card] ?? []) if (line[0] === type) count += line[1];
      return count;
    };
    const draws = this.spawns.length;
    // The average card is drawn after half of the others have taken their figures.
    const taken = Math.round((this.#mean(countOn) * Math.max(0, draws - 1)) / 2);
    const left = scene.zombieType(type).substitute ? Infinity : figuresLeft(scene, type) - taken;
    const level = itemAt(dangerLevels, this.level);
    const perCard = this.#mean((card) => {
      const { activates } = lineOf(itemAt(scene.plan.spawnCards, card), level);
      if (activates) return isZombieNamed(scene, { type }, activates) ? 1 : 0;
      return countOn(card) > Math.max(0, left) ? 1 : 0;
    });
    const odds = binomial(draws, perCard);
    this.#extraOdds.set(type, odds);
    return odds;
  }

  #mean(of: (card: number) => number): number {
    let sum = 0;
    for (const card of this.#unseen) sum += of(card);
    return sum / Math.max(1, this.#unseen.length);
  }
}
