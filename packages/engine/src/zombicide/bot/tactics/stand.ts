import { WEIGHTS as W } from '../weights.ts';
import type { Pack } from './skirmish.ts';
import { costOfFight, costOfWounds, type WoundCosts } from './wounds.ts';

/** What a pack will do to a zone, for each of its zombies. */
export interface Approach {
  readonly pack: Pack;
  readonly isThere: boolean;
  /** Wounds in the coming activation, and in one more. */
  readonly bites: number;
  readonly extraBites: number;
  /** From 0 to 1: it cannot be killed, and drives the survivors into a dead end. */
  readonly corners: number;
  /** It stands in the zone when the next round begins. */
  readonly arrives: boolean;
  /** Or else it stands in this way out of the zone; -1 if it is farther off. */
  readonly exit: number;
  readonly pressure: number;
}

/** Survivors who face the zombies together in one zone. */
export interface Stand {
  readonly weight: number;
  readonly approaches: readonly Approach[];
  /** For each way out, what it counts as while no zombie is in it: a dead end is no escape. */
  readonly exits: readonly number[];
  readonly woundCosts: WoundCosts;
  readonly crowd: number;
  /** The actions of the slowest. */
  readonly actions: number;
  /** The share of the team's melee that is at hand here. */
  readonly presence: number;
  /** The hits that they and their neighbours deal in a round. */
  readonly hits: number;
}

/** Zombies to be killed, and the share of the hits at hand that this takes. */
class Task {
  zombies = 0;
  /** Those that nobody can kill unharmed. */
  stubborn = 0;
  #effort = 0;

  add(count: number, hits: number): void {
    if (hits <= 0) this.stubborn += count;
    else {
      this.zombies += count;
      this.#effort += count / hits;
    }
  }

  get hits(): number {
    return this.#effort > 0 ? this.zombies / this.#effort : 0;
  }
}

/** What it will cost, in the next round, to fight those that have come in or to get away from them. */
function costOfNextRound(stand: Stand, inside: Task, runners: number, blockers: number): number {
  const { woundCosts, actions, presence, hits } = stand;
  const { zombies, stubborn } = inside;
  const toSpare = actions - 1 - stubborn;
  if (blockers === 0 && zombies <= toSpare) return 0;
  const blows = zombies > 0 ? inside.hits * presence : hits;
  const standing = costOfFight(woundCosts, stubborn, zombies + runners, blows * W.hitsLanded);
  if (toSpare < 0) return standing;
  const share = Math.max(toSpare, 0.5) / actions;
  const breakingOut = costOfFight(woundCosts, 0, zombies + blockers, hits * share * W.hitsLanded);
  // Whoever acts first has the whole crowd to get past, and if they cannot, the stubborn ones bite.
  const leftBehind = Math.max(0, Math.min(1, (zombies - toSpare) * W.leftBehind));
  return Math.min(standing, breakingOut + leftBehind * costOfWounds(woundCosts, stubborn));
}

/** What the zombies will cost a stand: in the coming phase, by an extra activation, and in the round after. */
export function costOfStand(stand: Stand): number {
  const { approaches, woundCosts } = stand;
  if (approaches.length === 0) return 0;
  const biters = new Task();
  const inside = new Task();
  const exits = [...stand.exits];
  let [extraBites, extraChance, load, pressure, runners] = [0, 0, 0, 0, 0];
  let cornered = 0;
  for (const approach of approaches) {
    const { pack, isThere, bites, arrives, exit } = approach;
    const { count, breed } = pack;
    if (count === 0) continue;
    pressure += count * approach.pressure;
    cornered += approach.corners;
    const left = Math.max(count * W.leftByBackup, count - pack.help);
    if (exit >= 0) {
      exits[exit] = (exits[exit] ?? 0) + left * (pack.blows > 0 ? 1 : W.stubbornBlocker);
      if (breed.type.actions > 1) runners += left;
    }
    const rescue = isThere ? pack.meleeRescue : pack.rescue;
    if (bites > 0) biters.add(count * bites, rescue * bites);
    if (bites > 0 && rescue > 0) continue;
    if (approach.extraBites > 0) {
      extraBites += left * approach.extraBites * breed.extraChance;
      extraChance = Math.max(extraChance, breed.extraChance);
    }
    if (!arrives) continue;
    inside.add(left, pack.blows);
    load += left * (breed.menace + (breed.sprays ? W.toxicInside : 0));
  }

  let cost =
    stand.crowd *
    (pressure * (W.pressure + (W.swamped * pressure) / stand.hits) +
      W.inside * load +
      W.deadEndAhead * cornered);
  const sure = biters.stubborn;
  if (sure + biters.zombies > 0)
    cost +=
      costOfFight(woundCosts, sure, biters.zombies, biters.hits * W.rescue) +
      W.leaning * biters.zombies;
  if (extraBites > 0) {
    const worse = costOfWounds(woundCosts, sure + extraBites / extraChance);
    cost += W.extraActivation * extraChance * (worse - costOfWounds(woundCosts, sure));
  }
  if (load + runners > 0)
    cost += W.nextRound * costOfNextRound(stand, inside, runners, Math.min(...exits));
  return cost * stand.weight;
}
