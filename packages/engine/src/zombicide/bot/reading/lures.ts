import { NOWHERE, type ZoneId } from '../../board/index.ts';
import { noiseByZone } from '../../core/noise.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import type { Ways } from '../../model/ways.ts';

/** Says which zombies would come for a survivor, if the rest of the team stayed where it is. */
export class Lures {
  readonly #ways: Ways;
  readonly #noise: Map<ZoneId, number>;
  readonly #others: readonly ZoneId[];
  #loudest: ZoneId = NOWHERE;

  constructor(scene: Scene, survivor: Survivor, others: readonly ZoneId[]) {
    this.#ways = scene.ways;
    this.#others = others;
    this.#noise = new Map(noiseByZone(scene));
    this.#noise.set(survivor.zone, Math.max(0, this.#noiseIn(survivor.zone) - 1));
    for (const [zone, noise] of this.#noise)
      if (noise > this.#noiseIn(this.#loudest)) this.#loudest = zone;
  }

  /** By how much a zone would be the noisiest of all with the survivor in it. */
  loudness(zone: ZoneId): number {
    return this.#noiseIn(zone) + 1 - (zone === this.#loudest ? 0 : this.#noiseIn(this.#loudest));
  }

  wouldCome(zombies: ZoneId, zone: ZoneId): boolean {
    if (zombies === zone) return true;
    let isInSight = false;
    let seen = NOWHERE;
    for (const { zone: there } of this.#ways.sight(zombies)) {
      if (there === zone) isInSight = true;
      if (!this.#others.includes(there)) continue;
      if (there === zombies) return false;
      if (seen === NOWHERE || this.#noiseIn(there) > this.#noiseIn(seen)) seen = there;
    }
    if (isInSight && seen === NOWHERE) return true;
    const rival = seen === NOWHERE ? this.#loudest : seen;
    const isHeeded = isInSight || seen === NOWHERE;
    if (rival === NOWHERE || (isHeeded && this.#noiseIn(zone) + 1 >= this.#noiseIn(rival)))
      return true;
    const { planning } = this.#ways;
    const via = planning.distance(zombies, zone) + planning.distance(zone, rival);
    return via === planning.distance(zombies, rival);
  }

  #noiseIn(zone: ZoneId): number {
    return this.#noise.get(zone) ?? 0;
  }
}
