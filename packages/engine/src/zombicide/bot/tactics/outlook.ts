import { dangerLevels, type SpawnCard, type ZombieType } from '@shamble/schema';
import type { ZoneId } from '../../board/index.ts';
import { teamLevel } from '../../core/survivors/experience.ts';
import { zoneOfToken } from '../../core/tokens.ts';
import { figuresLeft, isZombieNamed } from '../../core/zombies/horde.ts';
import type { Scene } from '../../model/scene.ts';
import { WEIGHTS as W } from '../weights.ts';

/** A type of zombie, as it matters in this round. */
export interface Breed {
  readonly type: ZombieType;
  readonly sprays: boolean;
  /** The chance that a zombie card activates it again in this round. */
  readonly extraChance: number;
  /** How much it matters when near, a Walker being 1. */
  readonly menace: number;
}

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
  readonly round: number;
  readonly level: number;
  /** The zombies on an average card. */
  readonly arrivals: number;
  /** The same as two numbers: of the commonest slow type, and of the commonest fast one. */
  readonly typicalCard: readonly (readonly [string, number])[];
  readonly spawns: readonly ZoneId[];
  readonly #scene: Scene;
  readonly #table: SpawnTable[number];
  readonly #unseen: readonly number[];
  readonly #rushing: number;
  readonly #manholeChance: number;
  readonly #breeds = new Map<string, Breed>();

  constructor(scene: Scene, table: SpawnTable) {
    const { spawnCards } = scene.plan;
    const { spawnDiscards, tokens, round } = scene.table;
    this.#scene = scene;
    this.round = round;
    this.level = teamLevel(scene);
    this.#table = table[this.level] ?? [];
    this.spawns = tokens
      .filter((token) => token.kind === 'spawn' && token.awake && token.inPlay)
      .map((token) => zoneOfToken(scene, token));
    const seen = new Set(spawnDiscards);
    const willReshuffle = spawnCards.length - seen.size < this.spawns.length + 1;
    this.#unseen = [...spawnCards.keys()].filter((card) => willReshuffle || !seen.has(card));

    const sizeOf = (card: number): number =>
      (this.#table[card] ?? []).reduce((sum, [, count]) => sum + count, 0);
    this.arrivals = this.#mean(sizeOf);
    this.typicalCard = this.#typicalCard();
    this.#rushing = this.#mean((card) => (spawnCards[card]?.rush ? sizeOf(card) : 0));
    this.#manholeChance =
      this.spawns.length * this.#mean((card) => (spawnCards[card]?.manhole ? 1 : 0));
  }

  breed(id: string): Breed {
    let breed = this.#breeds.get(id);
    if (!breed) {
      const type = this.#scene.zombieType(id);
      const sprays = type.traits.includes('blood-spray');
      const menace =
        type.wounds *
        (type.actions > 1 ? W.runnerMenace : 1) *
        (type.toughness > 2 ? W.abominationMenace : type.toughness > 1 ? W.fattyMenace : 1) *
        (sprays ? W.toxicMenace : 1) *
        (type.traits.includes('bullet-proof') ? W.bulletProofMenace : 1);
      breed = { type, sprays, menace, extraChance: this.#extraChance(type) };
      this.#breeds.set(id, breed);
    }
    return breed;
  }

  /** What it costs to end a turn in a zone, for the zombies that may appear in or near it. */
  hazard(scene: Scene, zone: ZoneId): number {
    let hazard = scene.zone(zone).manholes.length > 0 ? this.#manholeChance * W.onManhole : 0;
    for (const spawn of this.spawns) {
      const distance = spawn < 0 ? Infinity : scene.ways.walking.distance(zone, spawn);
      if (distance === 0) hazard += this.arrivals * W.onSpawn + this.#rushing * W.wound;
      else if (distance === 1) hazard += this.arrivals * W.besideSpawn + this.#rushing * W.rush;
    }
    return hazard;
  }

  #typicalCard(): [string, number][] {
    const totals = new Map<string, number>();
    for (const card of this.#unseen) {
      for (const [type, count] of this.#table[card] ?? [])
        totals.set(type, (totals.get(type) ?? 0) + count / this.#unseen.length);
    }
    return [false, true].flatMap((isFast): [string, number][] => {
      const alike = [...totals].filter(
        ([type]) => this.#scene.zombieType(type).actions > 1 === isFast,
      );
      const [commonest] = alike.sort((a, b) => b[1] - a[1]);
      return commonest ? [[commonest[0], alike.reduce((sum, [, count]) => sum + count, 0)]] : [];
    });
  }

  #mean(of: (card: number) => number): number {
    let sum = 0;
    for (const card of this.#unseen) sum += of(card);
    return sum / Math.max(1, this.#unseen.length);
  }

  /** Cards that say so activate a type again, and so do those for which its figures run out. */
  #extraChance({ id, substitute }: ZombieType): number {
    const scene = this.#scene;
    const left = substitute ? Infinity : figuresLeft(scene, id);
    const perCard = this.#mean((card) => {
      const activates = this.level > 0 && scene.plan.spawnCards[card]?.activates;
      if (activates) return isZombieNamed(scene, { type: id }, activates) ? 1 : 0;
      return this.#table[card]?.some(([type, count]) => type === id && count > left) ? 1 : 0;
    });
    return Math.min(1, perCard * this.spawns.length);
  }
}
