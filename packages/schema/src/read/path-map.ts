import type { Path } from './problem.ts';

/** Leads from a path in reshaped data back to the path in the data that it was made from. */
export class PathMap {
  private readonly moves = new Map<string, Path>();

  /** Under the original `parent`, the new `step` stands for the `original` steps. */
  record(parent: Path, step: string | number, original: Path): void {
    this.moves.set(JSON.stringify([...parent, step]), original);
  }

  original(path: Path): Path {
    if (this.moves.size === 0) return path;
    const steps: (string | number)[] = [];
    for (const step of path) {
      const moved = this.moves.get(JSON.stringify([...steps, step]));
      steps.push(...(moved ?? [step]));
    }
    return steps;
  }
}
