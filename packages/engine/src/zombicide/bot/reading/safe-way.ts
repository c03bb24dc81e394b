import type { Atlas, Field } from '../route/atlas.ts';
import type { Outlook } from './outlook.ts';
import type { Pack } from './pack.ts';

/** In zones of walking. */
const HAZARD = { zombie: 0.4, monster: 4, spawn: 0.3, mostInAZone: 8 };

/** The way to where a field leads, round the zombies where that is easier than through them. */
export function safeWayAlong(
  field: Field,
  atlas: Atlas,
  packs: readonly Pack[],
  { spawns, arrivals }: Outlook,
): Field {
  const hazards = field.map(() => 0);
  for (const { zone, tally } of packs) {
    const hazard = HAZARD.zombie * (tally.count + tally.tough) + HAZARD.monster * tally.monsters;
    hazards[zone] = Math.min(HAZARD.mostInAZone, hazard);
  }
  for (const zone of spawns) hazards[zone] = (hazards[zone] ?? 0) + HAZARD.spawn * arrivals;
  const goals: number[] = [];
  for (let zone = field.indexOf(0); zone >= 0; zone = field.indexOf(0, zone + 1)) goals.push(zone);
  return atlas.spreadFrom(goals, hazards);
}
