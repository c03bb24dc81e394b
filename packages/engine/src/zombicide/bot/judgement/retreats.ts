import type { ZoneId } from '../../board/index.ts';
import { type Reading, zombiesAt } from '../reading/reading.ts';

/** What it would be like to end the turn in a zone. */
export interface Shelter {
  readonly zone: ZoneId;
  /** Roughly, the wounds to fear there. */
  readonly danger: number;
  /** The zones gained towards the next stop. */
  readonly progress: number;
}

/** So much progress makes up for a wound. */
const ZONES_PER_WOUND = 12;

/** Where a survivor would best go on to from a zone, with so many actions to walk with. */
export function bestRetreat(
  reading: Reading,
  shelters: readonly Shelter[],
  from: Shelter,
  actions: number,
  kills: number,
): Shelter {
  const { walking, self } = reading;
  const delay = self.fighter.slips
    ? 0
    : Math.max(0, Math.round(zombiesAt(reading, from.zone) - kills));
  let best = from;
  if (actions <= delay) return best;
  for (const shelter of shelters) {
    const isBetter =
      shelter.progress - best.progress > ZONES_PER_WOUND * (shelter.danger - best.danger);
    if (isBetter && walking.distance(shelter.zone, from.zone) + delay <= actions) best = shelter;
  }
  return best;
}
