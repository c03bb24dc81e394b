import { type Geometry, type ZoneId, zoneAt } from '@shamble/engine';
import type { Report } from './report.ts';

/** A report's deaths on a board. Those on tiles that are laid during play have no place on it. */
export function deathsByZone({ deaths }: Report, geometry: Geometry): Map<ZoneId, number> {
  const counts = new Map<ZoneId, number>();
  for (const { zone: name, count } of deaths.byZone) {
    const zone = zoneAt(geometry, name);
    if (geometry.zones[zone]) counts.set(zone, (counts.get(zone) ?? 0) + count);
  }
  return counts;
}
