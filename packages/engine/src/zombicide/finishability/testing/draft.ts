import { makeCell } from '@shamble/schema';
import type { Chance } from '../../../kernel/chance.ts';
import type { Geometry } from '../../board/index.ts';

export type Data = Record<string, unknown>;

/** Throws features onto a board blindly, so that many missions work and many do not. */
export class Draft {
  readonly doors: Data[] = [];
  readonly objectives: Data[] = [];
  readonly switches: Data[] = [];
  readonly cars: Data[] = [];
  readonly barricades: Data[] = [];
  readonly caches: Data[] = [];
  readonly zombies: Data[] = [];
  readonly tokens: Data[] = [];
  readonly rubble: string[] = [];
  readonly rules: Data[] = [];
  readonly goals: Data[] = [];
  readonly defeat: Data[] = [];
  escape: unknown = 'all';
  readonly #chance: Chance;
  readonly #geometry: Geometry;
  readonly #plainDoors: Data[];

  constructor(chance: Chance, geometry: Geometry) {
    this.#chance = chance;
    this.#geometry = geometry;
    const entered = new Set<number>();
    for (const {
      gaps,
      zones,
      edges: [edge],
    } of chance.shuffled('draft', geometry.borders)) {
      const buildings = zones.map((zone) => geometry.zones[zone]?.building ?? -1);
      const isFirstWayIn = buildings.includes(-1) && !entered.has(Math.max(...buildings));
      if (!edge || gaps.length > 0 || !this.odds(isFirstWayIn ? 95 : 12)) continue;
      if (isFirstWayIn) entered.add(Math.max(...buildings));
      this.doors.push({
        id: `door-${this.doors.length}`,
        at: makeCell(edge.cell),
        side: edge.side,
      });
    }
    this.#plainDoors = chance.shuffled('draft', this.doors);
  }

  odds(percent: number): boolean {
    return this.#chance.below('draft', 100) < percent;
  }

  pick<T>(items: readonly T[]): T {
    return this.#chance.pick('draft', items);
  }

  zone(indoors?: boolean): string {
    return this.pick(
      this.#geometry.zones.filter((zone) => zone.indoors === (indoors ?? zone.indoors)),
    ).name;
  }

  /** Changes a door that nothing has changed yet, and gives its id. */
  door(changes: Data): unknown {
    return Object.assign(this.#plainDoors.pop() ?? { id: this.doors[0]?.id }, changes).id;
  }

  objective(more: Data = {}): string {
    const id = `objective-${this.objectives.length}`;
    this.objectives.push({ id, at: this.zone(this.odds(80)), ...more });
    return id;
  }

  rule(rule: Data): void {
    this.rules.push({ title: `Rule ${this.rules.length + 1}`, times: 'once', ...rule });
  }

  gap(): Data {
    const gap = this.pick(this.#geometry.borders.flatMap(({ gaps }) => gaps));
    return { at: makeCell(gap.cell), side: gap.side };
  }
}
