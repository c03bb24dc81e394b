import { distinct, itemAt } from '../../kernel/piles.ts';
import type { ZoneId } from '../board/index.ts';
import type { Fact } from './logic/facts.ts';
import type { Logic } from './logic/logic.ts';
import type { Pace } from './logic/pace.ts';
import { actionsTo } from './logic/pace.ts';
import type { Step, StepKind } from './step.ts';

// Time is counted in one survivor's actions, so round `r` ends at `r` times the actions of a turn.

/** The moment at which a round begins is this much after the end of the last. */
export const INSTANT = 0.001;

/** Steps that cost their doer an action. */
const PAID: readonly StepKind[] = ['take', 'open', 'switch', 'break', 'pick-up'];
/** Steps that can be done from afar, or by nobody in particular. */
const REMOTE: readonly StepKind[] = ['kill', 'shoot', 'wait'];

/** When the last part comes that a fact needs. */
function timeOfParts({ parts, weights, threshold }: Fact, times: readonly number[]): number {
  let lacking = threshold;
  if (lacking <= 0) return 0;
  const timed = parts.map((part, slot) => ({
    time: itemAt(times, part.index),
    weight: weights?.[slot] ?? 1,
  }));
  for (const { time, weight } of timed.sort((a, b) => a.time - b.time || 0)) {
    lacking -= weight;
    if (lacking <= 0) return time;
  }
  return Infinity;
}

/**
 * Whether a fact could come about by some moment. It takes each survivor to be
 * wherever they are next needed as early as they could walk there, so a "no" is a proof. With `mustLeave`,
 * whoever does a step must get to the exit by then too.
 */
export function canBeBy(
  logic: Logic,
  target: Fact,
  limit: number,
  { actions, cost, toExit, mostDoubt, respite }: Pace,
  mustLeave: boolean,
): boolean {
  const { scene, team } = logic;
  const gates = scene.geometry.borders.map(({ id }) => logic.lookups.passage(logic, id));
  logic.complete();
  const isCarried = logic.hasCause('move', 'join', 'layout');
  const times = logic.list.map(() => Infinity);
  // Teammates who come later in a round can build on a deed with all their own actions.
  const followUp = (time: number): number =>
    team.length > 1 || isCarried
      ? Math.max(0, Math.ceil(time / actions) - 1) * actions
      : Math.floor(time);
  const opens = (from: ZoneId, to: ZoneId): number => {
    const { tunnels } = scene.ways.obstacles;
    if (isCarried || tunnels.some((ends) => ends.includes(from) && ends.includes(to))) return 0;
    const crossings = scene.zone(from).exits.filter(({ zone }) => zone === to);
    return followUp(
      Math.min(...crossings.map(({ border }) => itemAt(times, itemAt(gates, border).index))),
    );
  };
  const timeOfStep = (step: Step, ready: number, walks: readonly number[][]): number => {
    const { kind, zones, round, party } = step;
    if (round !== undefined) return Math.max(ready, (round - 1) * actions + INSTANT);
    if (zones.length === 0 || REMOTE.includes(kind) || isCarried) return ready;
    const arrivals = walks.map((walk) => Math.min(...zones.map((zone) => walk[zone] ?? Infinity)));
    const arrival = party === 'all' ? Math.max(...arrivals) : Math.min(...arrivals);
    const done = Math.max(followUp(ready), arrival) + (PAID.includes(kind) ? 1 : 0);
    const isStranded = mustLeave && done + Math.min(...zones.map(toExit)) > limit;
    return isStranded ? Infinity : Math.max(ready, done);
  };
  for (let isChanged = true; isChanged; ) {
    isChanged = false;
    const walks = distinct(team.map(({ zone }) => zone)).map((zone) =>
      actionsTo(scene, [zone], cost, opens),
    );
    for (const fact of logic.list.toReversed()) {
      if (fact.doubt > mostDoubt) continue;
      const ready = timeOfParts(fact, times);
      const time = fact.step && ready <= limit ? timeOfStep(fact.step, ready, walks) : ready;
      const lastRound = fact.step ? itemAt(fact.parts, 0).lastRound : fact.lastRound;
      if (
        time > Math.min(limit, (lastRound + respite) * actions) ||
        time >= itemAt(times, fact.index)
      )
        continue;
      times[fact.index] = time;
      isChanged = true;
    }
  }
  return itemAt(times, target.index) <= limit;
}
