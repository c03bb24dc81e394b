import { LEVEL_THRESHOLDS } from '../../core/survivors/experience.ts';
import type { Survivor } from '../../model/table.ts';
import { WEIGHTS as W } from '../weights.ts';

/**
 * What it is worth for a survivor to have so much experience. Zombie cards are read at the highest
 * level in the team, so points are welcome to those behind and unwelcome to whoever would raise it.
 */
export function experienceWorth(
  survivor: Survivor,
  teammates: readonly Survivor[],
  teamLevel: number,
): (xp: number) => number {
  if (teammates.length === 0) return () => 0;
  const average = teammates.reduce((sum, { xp }) => sum + xp, 0) / teammates.length;
  const floor = LEVEL_THRESHOLDS[teamLevel] ?? 0;
  const band = (LEVEL_THRESHOLDS[teamLevel + 1] ?? Infinity) - floor;
  const lag = Math.min(1, 1 - (average - floor) / band);
  const perPoint = W.catchUp * Math.max(-6, Math.min(10, average - survivor.xp));
  return (xp) => {
    const way = Math.max(0, (xp - floor) / band);
    const raised = way >= 1 ? 1 : W.nearingLevel * way * way;
    return (
      perPoint * (xp - survivor.xp) +
      W.towardsYellow * Math.min(xp, LEVEL_THRESHOLDS[1]) -
      W.raiseDanger * lag * raised
    );
  };
}
