import type { Plan } from '../model/plan.ts';
import type { ZoneName } from '../model/protocol.ts';
import type { Scene } from '../model/scene.ts';
import type { Need } from './logic/facts.ts';
import type { Step } from './step.ts';

/** A step of a route, with the names that its zones have by then. */
export interface Leg extends Step {
  readonly at: readonly ZoneName[];
}

export function legOf(step: Step, scene: Scene): Leg {
  return { ...step, at: step.zones.map((zone) => scene.nameOf(zone)) };
}

/** Where a shuffled objective lies. Both numbers are indices into the board's list of objectives. */
export interface Dealt {
  readonly objective: number;
  readonly place: number;
  /** Whether any goal depends on where it lies. */
  readonly matters: boolean;
}

export interface Route {
  readonly legs: readonly Leg[];
  /** The deal that it is for. */
  readonly deal: readonly Dealt[];
}

export interface Link extends Need {
  /** It shuts the way to the link before it. */
  readonly bars: boolean;
}

/** Why a goal is out of reach: each link needs the next. */
export interface Obstacle {
  readonly chain: readonly Link[];
  /** The last link repeats an earlier one, has no way leading to it, or is not to be had. */
  readonly ending: 'cycle' | 'wall' | 'lack';
}

export type Undecided =
  /** Only a rule that is mere text could remove the obstacle. */
  | 'text-rule'
  /** Only a skill, the zombies or an earlier mission could. */
  | 'outside-help'
  /** Nothing rules a win out, yet no order of steps that was tried wins. */
  | 'no-order'
  | 'effort';

export type Verdict =
  | { readonly answer: 'finishable'; readonly route: Route }
  | { readonly answer: 'unfinishable'; readonly obstacle: Obstacle }
  | {
      /** It cannot be finished with this deal, or with this seating. With another it may be. */
      readonly answer: 'depends';
      readonly obstacle: Obstacle;
      readonly deal: readonly Dealt[];
      readonly seating?: { readonly survivors: number; readonly players: number } | undefined;
      readonly route?: Route | undefined;
    }
  | {
      readonly answer: 'undecided';
      readonly reason: Undecided;
      readonly obstacle?: Obstacle | undefined;
    };

/** A verdict, with the plan that gives its names and zones their meaning. */
export type Finishability = Verdict & { readonly plan: Plan };
