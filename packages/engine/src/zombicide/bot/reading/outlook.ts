import { dangerLevels, type SpawnCard } from '@shamble/schema';
import type { ZoneId } from '../../board/index.ts';
import { teamLevel } from '../../core/survivors/experience.ts';
import { figuresLeft, isZombieNamed } from '../../core/zombies/horde.ts';
import { spawningZoneOf } from '../../core/zombies/spawning.ts';
import type { Scene } from '../../model/scene.ts';
import { binomial } from '../odds.ts';

function arrivalsOf(scene: Scene, card: SpawnCard, level: number): [string, number][] {
  const line = card[dangerLevels[level] ?? 'red'];
  if (typeof line !== 'object') return [];
  return Object.entries(line).flatMap(([type, count]): [string, number][] => [
    [type, count],
    ...Object.entries(scene.zombieType(type).escort ?? {}).map(
      ([follower, each]): [string, number] => [follower, each * count],
    ),
  ]);
}

/** What each zombie card brings, by danger level. It depends on the plan alone. */
export type SpawnTable = readonly (readonly (readonly [string, number])[])[][];

export function spawnTableOf(scene: Scene): SpawnTable {
  return dangerLevels.map((_, level) =>
    scene.plan.spawnCards.map((card) => arrivalsOf(scene, card, level)),
  );
}

/** What the zombie cards may bring in this round, going by those not yet seen. */
export class Outlook {
  readonly level: number;
  readonly spawns: readonly ZoneId[];
  /** The zombies on an average card, and those of them that act at once. */
  readonly arrivals: number;
  readonly rushing: number;
  readonly manholeChance: number;
  readonly #table: SpawnTable[number];
  readonly #unseen: readonly number[];
  readonly #extraOdds = new Map<string, readonly number[]>();

  constructor(scene: Scene, table: SpawnTable) {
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
    this.rushing = this.#mean((card) => (spawnCards[card]?.rush ? sizeOf(card) : 0));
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
    const perCard = this.#mean((card) => {
      const activates = this.level > 0 && scene.plan.spawnCards[card]?.activates;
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
