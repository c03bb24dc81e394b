import type { ZoneId } from '../../board/index.ts';
import { roadsFrom } from '../../core/actions/cars.ts';
import type { Scene } from '../../model/scene.ts';
import type { Passage } from './passages.ts';

/** Stands for no way at all, and is still small enough to add up. */
export const FAR = 99;

/** For each zone, the effort of getting from there to some place, in zones of walking. */
export type Field = readonly number[];

interface Edge {
  readonly to: ZoneId;
  readonly effort: number;
}

export const effortFrom = (field: Field, zone: ZoneId): number => field[zone] ?? FAR;

function reversed(edges: readonly (readonly Edge[])[]): Edge[][] {
  const approaches = edges.map((): Edge[] => []);
  edges.forEach((out, zone) => {
    for (const { to, effort } of out) approaches[to]?.push({ to: zone, effort });
  });
  return approaches;
}

/** The ways across a board, with the effort to any zone worked out on demand. */
export class RouteMap {
  readonly #edges: readonly (readonly Edge[])[];
  /** The same edges, from their far ends. */
  readonly #approaches: readonly (readonly Edge[])[];
  readonly #fields: (Field | undefined)[] = [];

  private constructor(edges: readonly (readonly Edge[])[], isDirected: boolean) {
    this.#edges = edges;
    this.#approaches = isDirected ? reversed(edges) : edges;
  }

  /** The open ways, and those through some doors and barricades. */
  static onFoot(
    { geometry, ways }: Scene,
    passages: readonly Pick<Passage, 'zones' | 'effort'>[],
  ): RouteMap {
    const edges = geometry.zones.map(({ id }) =>
      ways.walking.neighbours(id).map((to) => ({ to, effort: 1 })),
    );
    for (const { zones, effort } of passages) {
      edges[zones[0]]?.push({ to: zones[1], effort });
      edges[zones[1]]?.push({ to: zones[0], effort });
    }
    return new RouteMap(edges, ways.obstacles.limits !== undefined);
  }

  static byCar(scene: Scene): RouteMap {
    const { zones } = scene.geometry;
    const chassis = { indoors: scene.plan.scenario.board.cars.some(({ indoors }) => indoors) };
    return new RouteMap(
      zones.map(({ id }) => roadsFrom(scene, id, chassis).map((to) => ({ to, effort: 1 }))),
      scene.ways.obstacles.limits !== undefined,
    );
  }

  neighbours(zone: ZoneId): readonly Edge[] {
    return this.#edges[zone] ?? [];
  }

  /** Towards whichever of the zones is nearest. */
  fieldTo(zones: readonly ZoneId[]): Field {
    const [only] = zones;
    if (only === undefined || zones.length > 1) return this.spreadFrom(zones);
    this.#fields[only] ??= this.spreadFrom(zones);
    return this.#fields[only];
  }

  /** The same, worked out afresh, with more effort for entering some zones. */
  spreadFrom(zones: readonly ZoneId[], hazards: readonly number[] = []): Field {
    const field = this.#edges.map(() => FAR);
    const queue = zones.filter((zone) => zone >= 0);
    for (const zone of queue) field[zone] = 0;
    for (const zone of queue) {
      const beyond = effortFrom(field, zone) + (zone < hazards.length ? (hazards[zone] ?? 0) : 0);
      for (const { to, effort } of this.#approaches[zone] ?? []) {
        const total = beyond + effort;
        if (total >= effortFrom(field, to)) continue;
        field[to] = total;
        queue.push(to);
      }
    }
    return field;
  }
}
