import { itemAt } from '../../kernel/piles.ts';
import { NOWHERE } from '../board/index.ts';
import type { Scene } from '../model/scene.ts';
import { Deals } from './deals.ts';
import { derive, inWalkingOrder } from './derivation.ts';
import { CONCEIVABLE, type Doubt, type Fact, SURE } from './logic/facts.ts';
import { logicOf } from './logic/index.ts';
import type { Logic } from './logic/logic.ts';
import { type Deal, Solver } from './logic/solver.ts';
import { obstacleTo } from './obstacle.ts';
import { hasSetbacks } from './setbacks.ts';
import { type Leg, legOf, type Obstacle } from './verdict.ts';

/** The combinations of options that are told apart. Further choices count as going every way at once. */
const MOST_CHOICES = 32;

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
    const { logic, goal } = logicOf(scene, { isFresh: true });
    this.#logic = logic;
    this.#goal = goal;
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
    if (typeof bad === 'string') return this.#refuteEveryChoice(mostDoubt);
    const good = deals.find('good', mostDoubt);
    const badDeal = good === 'none' ? deals.asWritten : bad;
    const obstacle = obstacleTo(this.#goal, this.#solver.solve(mostDoubt, badDeal));
    if (good === 'none') return { obstacle, badDeal, otherDeal: undefined };
    return { obstacle, badDeal, otherDeal: good === 'too-many' ? deals.asWritten : good };
  }

  /** A proof that, whichever options are taken in the choices that come once, no deal can be won. */
  #refuteEveryChoice(mostDoubt: Doubt): Refutation | undefined {
    const { forks, list, board } = this.#logic;
    let forgone: Fact[][] = [[]];
    for (const fork of forks.values()) {
      const needed = fork.filter((facts) => facts.length > 0);
      if (needed.length < 2 || forgone.length * needed.length > MOST_CHOICES) continue;
      forgone = forgone.flatMap((earlier) =>
        needed.map((taken) => [...earlier, ...needed.filter((other) => other !== taken).flat()]),
      );
    }
    if (forgone.length === 1) return undefined;
    const solvers = forgone.map((barred) => new Solver(list, barred));
    if (
      solvers.some(
        (solver) => new Deals(solver, this.#goal, board).find('good', mostDoubt) !== 'none',
      )
    )
      return undefined;
    const badDeal = this.deals.asWritten;
    const obstacle = obstacleTo(this.#goal, itemAt(solvers, 0).solve(mostDoubt, badDeal));
    return { obstacle, badDeal, otherDeal: undefined };
  }
}
