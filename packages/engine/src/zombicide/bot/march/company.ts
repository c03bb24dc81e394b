import type { Scene } from '../../model/scene.ts';
import type { ZombieGroup } from '../../model/table.ts';
import type { Fighter } from '../tactics/fighter.ts';
import type { Breed } from '../tactics/outlook.ts';
import { sharedWoundCosts } from '../tactics/wounds.ts';
import { WEIGHTS as W } from '../weights.ts';

/** A type of zombie, and what it takes a company to kill one. */
export interface Foe {
  readonly breed: Breed;
  /** Zones that it covers in a round. */
  readonly stride: number;
  readonly bounty: number;
  /** Actions for one kill, from the next zone and in the company's own. */
  readonly effort: number;
  readonly effortInside: number;
}

/** Stands for a kill that cannot be made. */
export const HOPELESS = 1000;
/** What it takes to bring out a Molotov and throw it, with the loss of the card. */
const EFFORT_OF_FIRE = 4;

/** Survivors who travel together, taken as one body with a pool of actions. */
export class Company {
  readonly members: readonly Fighter[];
  /** The actions of the average member. */
  readonly actions: number;
  /** The hits that they could deal in a round. */
  readonly hits: number;
  readonly woundCosts: readonly number[];
  readonly #scene: Scene;
  readonly #hasFire: boolean;
  readonly #foes = new Map<Breed, Foe>();

  constructor(scene: Scene, members: readonly Fighter[], hasFire: boolean) {
    this.#scene = scene;
    this.members = members;
    this.#hasFire = hasFire;
    this.actions = members.reduce((sum, { actions }) => sum + actions, 0) / members.length;
    this.hits = members.reduce(
      (sum, one) => sum + one.actions * Math.max(one.melee.hits, one.ranged.hits),
      1,
    );
    this.woundCosts = sharedWoundCosts(members);
  }

  foe(breed: Breed, prizeFor: (zombie: ZombieGroup) => number): Foe {
    let foe = this.#foes.get(breed);
    if (!foe) {
      const { id: type, toughness, actions, speed } = breed.type;
      const falls = (by: 'melee' | 'ranged'): boolean =>
        !this.#scene.ban('kill', { type, figure: undefined, by });
      const [toBlows, toShots] = [falls('melee') && !breed.sprays, falls('ranged')];
      let [near, inside] = [0, 0];
      for (const { melee, ranged } of this.members) {
        const blows = toBlows && melee.damage >= toughness ? melee.hits : 0;
        const shots = toShots && ranged.damage >= toughness ? ranged.hits : 0;
        near += Math.max(shots, blows * W.sally);
        inside += blows;
      }
      // A tough zombie is rare, and the few who can kill it will see to it.
      const hands = toughness > 1 ? this.members.length * W.specialists : this.members.length;
      const effort = (hits: number): number =>
        hits > 0 ? hands / hits / W.marksmanship : HOPELESS;
      const isBurnable = toughness > 2 && this.#hasFire;
      foe = {
        breed,
        stride: actions * speed,
        bounty:
          (toughness > 2 ? W.killAbomination : W.marchKill * breed.menace) +
          prizeFor({ type, count: 1 }),
        effort: Math.min(effort(near), isBurnable ? EFFORT_OF_FIRE : HOPELESS),
        effortInside: effort(inside),
      };
      this.#foes.set(breed, foe);
    }
    return foe;
  }
}
