import type { ZoneId } from '../../board/index.ts';
import { type Reading, zombiesAt } from '../reading/reading.ts';

/** What it would be like to end the turn in a zone. */
export interface Refuge {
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
  refuges: readonly Refuge[],
  from: Refuge,
  actions: number,
  kills: number,
): Refuge {
  const { walking, self } = reading;
  const toll = self.fighter.slips
    ? 0
    : Math.max(0, Math.round(zombiesAt(reading, from.zone) - kills));
  let best = from;
  if (actions <= toll) return best;
  for (const refuge of refuges) {
    const isBetter =
      refuge.progress - best.progress > ZONES_PER_WOUND * (refuge.danger - best.danger);
    if (isBetter && walking.distance(refuge.zone, from.zone) + toll <= actions) best = refuge;
  }
  return best;
}
