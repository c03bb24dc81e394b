import type { Doubt, Fact } from './facts.ts';
import { SURE, WITH_HELP } from './facts.ts';

/** The objective that lies in each place, by their indices in the board's list. It may have gaps. */
export type Deal = ReadonlyMap<number, number>;

/** The facts that can come about, in the order in which they were found to. */
export class Solution {
  readonly #ranks: number[];
  readonly deal: Deal | undefined;

  constructor(ranks: number[], deal: Deal | undefined) {
    this.#ranks = ranks;
    this.deal = deal;
  }

  rankOf(fact: Fact): number {
    return this.#ranks[fact.index] ?? Infinity;
  }

  has(fact: Fact): boolean {
    return this.rankOf(fact) < Infinity;
  }
}

/** What a part adds to its fact. With no deal, a face-down objective may lie in any of its places. */
export function weightOf(fact: Fact, slot: number, deal: Deal | undefined): number {
  const { hidden, weights } = fact;
  if (!hidden || !deal) return weights?.[slot] ?? 1;
  return deal.get(hidden.places[slot] ?? -1) === hidden.source ? 1 : 0;
}

/** Finds least fixpoints of a finished graph, each in time linear in its size. */
export class Solver {
  readonly facts: readonly Fact[];
  readonly #uses: { user: Fact; slot: number }[][];

  /** The facts that are `barred` never come about. */
  constructor(facts: readonly Fact[], barred: readonly Fact[] = []) {
    this.facts = facts;
    this.#uses = facts.map(() => []);
    for (const user of facts) {
      if (barred.includes(user)) continue;
      user.parts.forEach((part, slot) => {
        this.#uses[part.index]?.push({ user, slot });
      });
    }
  }

  usersOf(fact: Fact): Fact[] {
    return this.#uses[fact.index]?.map(({ user }) => user) ?? [];
  }

  /** All that is sure is found before anything in doubt, so a route leans on as little as it can. */
  solve(mostDoubt: Doubt = WITH_HELP, deal?: Deal): Solution {
    const ranks = this.facts.map(() => Infinity);
    const lacking = this.facts.map(({ threshold }) => threshold);
    const queues: Fact[][] = [
      this.facts.filter(({ threshold }) => threshold <= 0),
      [],
      [],
      [],
      [],
      [],
    ];
    let rank = 0;
    for (let doubt: number = SURE; doubt <= mostDoubt; doubt++) {
      for (const fact of queues[doubt] ?? []) {
        ranks[fact.index] = rank++;
        for (const { user, slot } of this.#uses[fact.index] ?? []) {
          const before = lacking[user.index] ?? 0;
          if (before <= 0) continue;
          const after = before - weightOf(user, slot, deal);
          lacking[user.index] = after;
          if (after <= 0) queues[Math.max(doubt, user.doubt)]?.push(user);
        }
      }
    }
    return new Solution(ranks, deal);
  }
}
