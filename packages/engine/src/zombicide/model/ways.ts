import { itemAt } from '../../kernel/piles.ts';
import type { Crossing, Geometry, ZoneId } from '../board/index.ts';
import { sightLinesThroughRooms } from '../board/sight-lines.ts';

/** Survivors on foot, zombies, or cars with whoever is in them. */
export type Mover = 'survivors' | 'zombies' | 'cars';

/** What a mission's own doors and tokens do that the game's do not. */
export interface Limits {
  /** Shut borders that zombies take for walls. */
  readonly walled: readonly number[];
  /** Borders that stop sight, in place of the shut ones. */
  readonly opaque: readonly number[];
  /** The crossings that are not for a mover, whether or not they are shut. */
  readonly crossings: Readonly<Record<Mover, readonly Crossing[]>>;
  /** The zones that a mover can leave, but not enter. */
  readonly zones: Readonly<Record<Mover, readonly ZoneId[]>>;
}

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
  readonly limits?: Limits;
}

export interface Sighting {
  readonly zone: ZoneId;
  readonly range: number;
}

export const UNREACHABLE = 0x7fff;

/** Zones and the steps between them, which may go one way only. Distances are worked out on demand. */
export class Network {
  readonly #neighbours: readonly (readonly ZoneId[])[];
  readonly #distances: (Int16Array | undefined)[] = [];
  #approaches: readonly (readonly ZoneId[])[] | undefined;

  constructor(neighbours: readonly (readonly ZoneId[])[]) {
    this.#neighbours = neighbours;
  }

  neighbours(zone: ZoneId): readonly ZoneId[] {
    return this.#neighbours[zone] ?? [];
  }

  distance(from: ZoneId, to: ZoneId): number {
    const distances = this.#distances[to] ?? this.#measureTo(to);
    return distances[from] ?? UNREACHABLE;
  }

  /** The neighbours with which a shortest route to any one of the destinations begins. */
  stepsToward(from: ZoneId, destinations: readonly ZoneId[]): ZoneId[] {
    return this.neighbours(from).filter((next) =>
      destinations.some((to) => this.distance(next, to) < this.distance(from, to)),
    );
  }

  #reversed(): ZoneId[][] {
    const approaches = this.#neighbours.map((): ZoneId[] => []);
    this.#neighbours.forEach((neighbours, zone) => {
      for (const next of neighbours) approaches[next]?.push(zone);
    });
    return approaches;
  }

  #measureTo(goal: ZoneId): Int16Array {
    this.#approaches ??= this.#reversed();
    const distances = new Int16Array(this.#neighbours.length).fill(UNREACHABLE);
    distances[goal] = 0;
    const queue = [goal];
    for (const zone of queue) {
      for (const next of this.#approaches[zone] ?? []) {
        if (distances[next] !== UNREACHABLE) continue;
        distances[next] = (distances[zone] ?? 0) + 1;
        queue.push(next);
      }
    }
    this.#distances[goal] = distances;
    return distances;
  }
}

interface ZombieWays {
  /** Where they can really step. */
  readonly walking: Network;
  /** The routes that they plan, which ignore what merely bars the way. */
  readonly planning: Network;
  /** The same as if every door were open, and no token in the way. */
  readonly throughDoors: Network;
}

/** Movement and sight on one board with one set of obstacles. */
export class Ways {
  readonly obstacles: Obstacles;
  /** Where survivors can really step. */
  readonly walking: Network;
  /** Every step that play could make possible, as if no door or token were in anyone's way. */
  readonly throughDoors: Network;
  readonly zombies: ZombieWays;
  readonly #geometry: Geometry;
  readonly #sight: (readonly Sighting[] | undefined)[] = [];

  constructor(geometry: Geometry, obstacles: Obstacles) {
    this.#geometry = geometry;
    this.obstacles = obstacles;
    const { shut, barred, limits } = obstacles;
    const closed = [...shut, ...barred];
    this.throughDoors = this.#networkWithout([]);
    const planning = this.#networkWithout(shut, 'zombies');
    const walking = barred.length === 0 ? planning : this.#networkWithout(closed, 'zombies');
    const throughDoors = limits
      ? this.#networkWithout(limits.walled, 'zombies', [])
      : this.throughDoors;
    this.zombies = { walking, planning, throughDoors };
    this.walking = limits ? this.#networkWithout(closed, 'survivors') : walking;
  }

  /** Whether a door's own terms keep a mover from making a crossing, even when it is open. */
  turnsBack(mover: Mover, { border, zone }: Crossing): boolean {
    const crossings = this.obstacles.limits?.crossings[mover];
    return crossings?.some((each) => each.border === border && each.zone === zone) ?? false;
  }

  /** The zones that tokens keep a mover out of. */
  closedTo(mover: Mover): readonly ZoneId[] {
    return this.obstacles.limits?.zones[mover] ?? [];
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
    const { shut, buried, screened, limits } = this.obstacles;
    const opaque = limits?.opaque ?? shut;
    const visible: Crossing[] = [];
    for (const step of line) {
      if (opaque.includes(step.border) || buried.includes(step.zone)) break;
      visible.push(step);
      if (screened.includes(step.zone)) break;
    }
    return visible;
  }

  #networkWithout(
    borders: readonly number[],
    mover?: Mover,
    closed = mover ? this.closedTo(mover) : [],
  ): Network {
    const { buried, tunnels } = this.obstacles;
    const neighbours = this.#geometry.zones.map(({ id, exits }) => {
      const reached: ZoneId[] = [];
      if (buried.includes(id)) return reached;
      for (const exit of exits) {
        if (borders.includes(exit.border) || buried.includes(exit.zone)) continue;
        if (!mover || !this.turnsBack(mover, exit)) reached.push(exit.zone);
      }
      for (const [a, b] of tunnels) {
        const other = a === id ? b : a;
        if ((a === id || b === id) && !reached.includes(other)) reached.push(other);
      }
      return closed.length === 0 ? reached : reached.filter((zone) => !closed.includes(zone));
    });
    return new Network(neighbours);
  }
}
