import { NOWHERE } from '../board/index.ts';
import type { Scene } from '../model/scene.ts';
import { Deals } from './deals.ts';
import { derive, inWalkingOrder } from './derivation.ts';
import { CONCEIVABLE, type Doubt, type Fact, SURE } from './logic/facts.ts';
import { victory } from './logic/goals.ts';
import { Logic } from './logic/logic.ts';
import { type Deal, Solver } from './logic/solver.ts';
import { obstacleTo } from './obstacle.ts';
import { hasSetbacks } from './setbacks.ts';
import { type Leg, legOf, type Obstacle } from './verdict.ts';

/** A proof that a mission cannot be finished with one deal. */
export interface Refutation {
  readonly obstacle: Obstacle;
  readonly badDeal: Deal;
  /** A deal that is not ruled out, unless all are. */
  readonly otherDeal: Deal | undefined;
}

/** What follows from a mission's logic alone, without playing it. */
export class Study {
  readonly deals: Deals;
  readonly #logic: Logic;
  readonly #goal: Fact;
  readonly #solver: Solver;

  constructor(scene: Scene) {
    this.#logic = new Logic(scene, true);
    this.#goal = victory(this.#logic);
    this.#solver = new Solver(this.#logic.list);
    this.deals = new Deals(this.#solver, this.#goal, this.#logic.board);
  }

  /** A route that needs no playing out, since nothing in it is in doubt or can be undone. */
  sureRoute(deal: Deal): Leg[] | undefined {
    const { scene, team } = this.#logic;
    const solution = this.#solver.solve(SURE, deal);
    if (!solution.has(this.#goal) || hasSetbacks(this.#logic)) return undefined;
    const steps = inWalkingOrder(
      scene,
      derive(this.#goal, solution).tasks,
      team[0]?.zone ?? NOWHERE,
    );
    const leavesTooSoon = steps.slice(0, -1).some(({ kind }) => kind === 'escape');
    return leavesTooSoon ? undefined : steps.map((step) => legOf(step, scene));
  }

  get isSureWithEveryDeal(): boolean {
    return this.deals.find('bad', SURE) === 'none';
  }

  refute(mostDoubt: Doubt = CONCEIVABLE): Refutation | undefined {
    const { deals } = this;
    const bad = deals.find('bad', mostDoubt);
    if (typeof bad === 'string') return undefined;
    const good = deals.find('good', mostDoubt);
    const badDeal = good === 'none' ? deals.asWritten : bad;
    const obstacle = obstacleTo(this.#goal, this.#solver.solve(mostDoubt, badDeal));
    if (good === 'none') return { obstacle, badDeal, otherDeal: undefined };
    return { obstacle, badDeal, otherDeal: good === 'too-many' ? deals.asWritten : good };
  }
}
