import { itemAt } from '../../kernel/piles.ts';
import type { Fact } from './logic/facts.ts';
import { type Solution, weightOf } from './logic/solver.ts';
import type { Link, Obstacle } from './verdict.ts';

/** The parts to blame: of several that are all needed, the first that fails. */
function culpritsOf(fact: Fact, solution: Solution): Fact[] {
  const failing = fact.parts.filter(
    (part, slot) => !solution.has(part) && weightOf(fact, slot, solution.deal) > 0,
  );
  const needsAll = fact.threshold === fact.parts.length && !fact.weights;
  return needsAll ? failing.slice(0, 1) : failing;
}

/** The nearest failing fact that an author would know. From a region, that is the first gate that stays shut. */
function causeOf(origin: Fact, solution: Solution): { cause?: Fact; isCutOff: boolean } {
  const queue = new Map(culpritsOf(origin, solution).map((fact) => [fact, false]));
  let isCutOff = false;
  for (const [fact, isBeyond] of queue) {
    const isRegion = fact.need?.kind === 'region';
    if (fact.need && !isRegion) return { cause: fact, isCutOff: isBeyond };
    isCutOff ||= isRegion;
    for (const part of culpritsOf(fact, solution))
      if (!queue.has(part)) queue.set(part, isBeyond || isRegion);
  }
  return { isCutOff };
}

/** In a cycle, the piece that is easiest to move: an objective or a switch, or else the last link that is written down. */
function weakestLink(chain: readonly Link[]): Link | undefined {
  const last = itemAt(chain, chain.length - 1);
  const cycle = chain.slice(
    chain.findIndex(({ kind, name }) => kind === last.kind && name === last.name),
    -1,
  );
  return (
    cycle.findLast(({ kind, path }) => path && (kind === 'objective' || kind === 'switch')) ??
    cycle.findLast(({ path }) => path)
  );
}

/** Follows what a goal needs, down to the wall or the cycle that stops it. */
export function obstacleTo(goal: Fact, solution: Solution): Obstacle {
  const chain: Link[] = goal.need ? [{ ...goal.need, bars: false }] : [];
  const passed = new Set([goal]);
  for (let fact = goal; ; ) {
    const { cause, isCutOff } = causeOf(fact, solution);
    if (!cause?.need)
      return {
        chain,
        ending: isCutOff ? 'wall' : 'lack',
        culprit: chain.findLast(({ path }) => path),
      };
    chain.push({ ...cause.need, bars: isCutOff });
    if (passed.has(cause)) return { chain, ending: 'cycle', culprit: weakestLink(chain) };
    passed.add(cause);
    fact = cause;
  }
}
