import type { ZoneId } from '../../board/index.ts';
import { preyOf } from '../../core/noise.ts';
import { destinationsFrom, luresOf } from '../../core/zombies/routes.ts';
import type { Lures } from '../../model/hook-points.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { Sighting } from '../../model/ways.ts';

/** Says which zombies would come for a survivor, if the rest of the team stayed where it is. */
export class Attraction {
  readonly #scene: Scene;
  readonly #survivor: Survivor;
  readonly #prey: readonly Survivor[];
  /** By the zone to which the survivor would go. */
  readonly #lures: (Lures | undefined)[] = [];
  readonly #sight: (readonly Sighting[] | undefined)[] = [];

  constructor(scene: Scene, survivor: Survivor) {
    this.#scene = scene;
    this.#survivor = survivor;
    this.#prey = preyOf(scene);
  }

  /** By how much a zone would be the noisiest of all with the survivor in it. */
  loudness(zone: ZoneId): number {
    const { noise } = this.#luresWith(zone);
    const own = noise.get(zone) ?? 0;
    let rival = 0;
    for (const [other, level] of noise) if (other !== zone && level > rival) rival = level;
    return own - rival;
  }

  /** Whether the zombies of one zone would make for the other, or pass through it. */
  wouldCome(zombies: ZoneId, zone: ZoneId): boolean {
    if (zombies === zone) return true;
    const { planning } = this.#scene.ways.zombies;
    const distance = planning.distance(zombies, zone);
    this.#sight[zombies] ??= this.#scene.sight(zombies, null);
    const destinations = destinationsFrom(this.#sight[zombies], this.#luresWith(zone));
    return destinations.some((to) => {
      const whole = planning.distance(zombies, to);
      return distance + planning.distance(zone, to) === whole;
    });
  }

  #luresWith(zone: ZoneId): Lures {
    const { id } = this.#survivor;
    this.#lures[zone] ??= luresOf(
      this.#scene,
      this.#prey.map((each) => (each.id === id || each.leader === id ? { zone } : each)),
    );
    return this.#lures[zone];
  }
}
