/** Whole numbers that start apart and are joined into groups (union-find). */
export class Groups {
  readonly #parents: number[] = [];

  /** The smallest member of an item's group. */
  leaderOf(item: number): number {
    const parent = this.#parents[item];
    if (parent === undefined) return item;
    const leader = this.leaderOf(parent);
    this.#parents[item] = leader;
    return leader;
  }

  join(a: number, b: number): void {
    const first = this.leaderOf(a);
    const second = this.leaderOf(b);
    if (first !== second) this.#parents[Math.max(first, second)] = Math.min(first, second);
  }
}
