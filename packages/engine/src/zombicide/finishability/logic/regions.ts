import type { Crossing, ZoneId } from '../../board/index.ts';
import { type Chassis, crossingsByCar, isRoad } from '../../core/actions/cars.ts';
import type { Scene } from '../../model/scene.ts';

/** A way into a region: from a zone of another, over a border or, with none, through a tunnel. */
export interface Gate {
  readonly from: ZoneId;
  readonly to: ZoneId;
  readonly region: number;
  readonly border: number | undefined;
}

/** The board in parts, within each of which nothing stands in the way, there or back. */
export class Regions {
  readonly #regionOf: number[];
  readonly #zones: ZoneId[][] = [];
  readonly #scene: Scene;
  readonly #couldCross: (crossing: Crossing) => boolean;

  /** Each of the zones `apart` is a region of its own. */
  static onFoot(scene: Scene, apart: readonly ZoneId[]): Regions {
    const { walking } = scene.ways;
    const neighbours = (zone: ZoneId): readonly ZoneId[] =>
      apart.includes(zone) ? [] : walking.neighbours(zone).filter((next) => !apart.includes(next));
    return new Regions(scene, neighbours, () => true);
  }

  static byCar(scene: Scene, chassis: Chassis): Regions {
    const { shut } = scene.ways.obstacles;
    const roads = scene.geometry.zones.map(({ id }) =>
      crossingsByCar(scene, id, chassis).flatMap(({ border, zone }) =>
        shut.includes(border) ? [] : zone,
      ),
    );
    return new Regions(
      scene,
      (zone) => roads[zone] ?? [],
      (crossing) => isRoad(scene, crossing, chassis),
    );
  }

  private constructor(
    scene: Scene,
    neighbours: (zone: ZoneId) => readonly ZoneId[],
    couldCross: (crossing: Crossing) => boolean,
  ) {
    const regionOf = scene.geometry.zones.map(() => -1);
    for (const { id } of scene.geometry.zones) {
      if (regionOf[id] !== -1) continue;
      const zones = [id];
      regionOf[id] = this.#zones.length;
      for (const zone of zones) {
        for (const next of neighbours(zone)) {
          if (regionOf[next] !== -1 || !neighbours(next).includes(zone)) continue;
          regionOf[next] = this.#zones.length;
          zones.push(next);
        }
      }
      this.#zones.push(zones);
    }
    this.#regionOf = regionOf;
    this.#scene = scene;
    this.#couldCross = couldCross;
  }

  of(zone: ZoneId): number {
    return this.#regionOf[zone] ?? -1;
  }

  zonesOf(region: number): readonly ZoneId[] {
    return this.#zones[region] ?? [];
  }

  /** Some zones, by their regions. Zones off the board are left out. */
  share(zones: readonly ZoneId[]): Map<number, ZoneId[]> {
    const shares = new Map<number, ZoneId[]>();
    for (const zone of zones) {
      const region = this.of(zone);
      const share = shares.get(region);
      if (share) share.push(zone);
      else if (region >= 0) shares.set(region, [zone]);
    }
    return shares;
  }

  gatesOf(region: number): Gate[] {
    const { buried, tunnels } = this.#scene.ways.obstacles;
    const gates: Gate[] = [];
    for (const zone of this.zonesOf(region)) {
      if (buried.includes(zone)) continue;
      for (const crossing of this.#scene.zone(zone).exits) {
        const beyond = this.of(crossing.zone);
        if (beyond === region || buried.includes(crossing.zone)) continue;
        if (this.#couldCross({ border: crossing.border, zone }))
          gates.push({ from: crossing.zone, to: zone, region: beyond, border: crossing.border });
      }
      for (const from of tunnels.filter((ends) => ends.includes(zone)).flat()) {
        if (this.of(from) !== region && !buried.includes(from))
          gates.push({ from, to: zone, region: this.of(from), border: undefined });
      }
    }
    return gates;
  }
}
