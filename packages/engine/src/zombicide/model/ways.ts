import { itemAt } from '../../kernel/piles.ts';
import type { Crossing, Geometry, ZoneId } from '../board/index.ts';
import { sightLinesThroughRooms } from '../board/sight-lines.ts';

/** What stands in the way on a board, beyond its walls. */
export interface Obstacles {
  /** Borders with a closed door. */
  readonly shut: readonly number[];
  /** Borders that stop every figure, but neither sight nor the route that zombies plan. */
  readonly barred: readonly number[];
  /** Zones that nothing enters or sees into. */
  readonly buried: readonly ZoneId[];
  /** Zones that can be seen into, but not through. */
  readonly screened: readonly ZoneId[];
  /** Pairs of zones that figures move between, unseen, as if they touched. */
  readonly tunnels: readonly (readonly [ZoneId, ZoneId])[];
}

export interface Sighting {
  readonly zone: ZoneId;
  readonly range: number;
}

export const UNREACHABLE = 0x7fff;

/** Zones and the steps between them, with distances worked out on demand. */
export class Network {
  readonly #neighbours: readonly (readonly ZoneId[])[];
  readonly #distances: (Int16Array | undefined)[] = [];

  constructor(neighbours: readonly (readonly ZoneId[])[]) {
    this.#neighbours = neighbours;
  }

  neighbours(zone: ZoneId): readonly ZoneId[] {
    return this.#neighbours[zone] ?? [];
  }

  distance(from: ZoneId, to: ZoneId): number {
    const distances = this.#distances[to] ?? this.#measureFrom(to);
    return distances[from] ?? UNREACHABLE;
  }

  /** The neighbours with which a shortest route to any one of the destinations begins. */
  stepsToward(from: ZoneId, destinations: readonly ZoneId[]): ZoneId[] {
    return this.neighbours(from).filter((next) =>
      destinations.some((to) => this.distance(next, to) < this.distance(from, to)),
    );
  }

  #measureFrom(origin: ZoneId): Int16Array {
    const distances = new Int16Array(this.#neighbours.length).fill(UNREACHABLE);
    distances[origin] = 0;
    const queue = [origin];
    for (const zone of queue) {
      for (const next of this.neighbours(zone)) {
        if (distances[next] !== UNREACHABLE) continue;
        distances[next] = (distances[zone] ?? 0) + 1;
        queue.push(next);
      }
    }
    this.#distances[origin] = distances;
    return distances;
  }
}

/** Movement and sight on one board with one set of obstacles. Survivors and zombies share it. */
export class Ways {
  readonly obstacles: Obstacles;
  /** Where figures can really step. */
  readonly walking: Network;
  /** The routes that zombies plan, which ignore what merely bars the way. */
  readonly planning: Network;
  /** The same as if every door were open. */
  readonly throughDoors: Network;
  readonly #geometry: Geometry;
  readonly #sight: (readonly Sighting[] | undefined)[] = [];

  constructor(geometry: Geometry, obstacles: Obstacles) {
    this.#geometry = geometry;
    this.obstacles = obstacles;
    this.throughDoors = this.#networkWithout([]);
    this.planning = this.#networkWithout(obstacles.shut);
    this.walking =
      obstacles.barred.length === 0
        ? this.planning
        : this.#networkWithout([...obstacles.shut, ...obstacles.barred]);
  }

  /** The zones in a line of sight, the zone itself first, each at its shortest range. */
  sight(from: ZoneId): readonly Sighting[] {
    this.#sight[from] ??= this.#sightAlong(from, itemAt(this.#geometry.zones, from).sightLines);
    return this.#sight[from];
  }

  /** The same for someone whose sight goes on through any number of rooms. */
  sightThroughRooms(from: ZoneId): readonly Sighting[] {
    return this.#sightAlong(from, sightLinesThroughRooms(this.#geometry, from));
  }

  #sightAlong(from: ZoneId, lines: readonly (readonly Crossing[])[]): Sighting[] {
    const ranges = new Map([[from, 0]]);
    for (const line of lines) {
      this.visiblePart(line).forEach(({ zone }, index) => {
        ranges.set(zone, Math.min(index + 1, ranges.get(zone) ?? UNREACHABLE));
      });
    }
    return Array.from(ranges, ([zone, range]) => ({ zone, range }));
  }

  visiblePart(line: readonly Crossing[]): Crossing[] {
    const { shut, buried, screened } = this.obstacles;
    const visible: Crossing[] = [];
    for (const step of line) {
      if (shut.includes(step.border) || buried.includes(step.zone)) break;
      visible.push(step);
      if (screened.includes(step.zone)) break;
    }
    return visible;
  }

  #networkWithout(borders: readonly number[]): Network {
    const { buried, tunnels } = this.obstacles;
    const neighbours = this.#geometry.zones.map(({ id, exits }) => {
      const reached: ZoneId[] = [];
      if (buried.includes(id)) return reached;
      for (const { border, zone } of exits) {
        if (!borders.includes(border) && !buried.includes(zone)) reached.push(zone);
      }
      for (const [a, b] of tunnels) {
        const other = a === id ? b : a;
        if ((a === id || b === id) && !reached.includes(other)) reached.push(other);
      }
      return reached;
    });
    return new Network(neighbours);
  }
}
