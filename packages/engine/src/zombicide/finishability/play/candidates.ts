import type { Prospects } from '../agenda.ts';
import { derive } from '../derivation.ts';
import type { Step } from '../step.ts';

function* everyPossibleStep({ logic, solution, agenda }: Prospects): Iterable<Step> {
  const { walking } = logic.scene.ways;
  const farness = ({ zones }: Step): number =>
    zones.length === 0
      ? 0
      : Math.min(
          ...logic.team.flatMap(({ zone }) => zones.map((to) => walking.distance(to, zone))),
        );
  yield* agenda.now.toSorted((a, b) => farness(a) - farness(b));
  for (const fact of logic.list) {
    if (fact.step && solution.has(fact) && derive(fact, solution).tasks.length === 1)
      yield fact.step;
  }
}

/**
 * The moves worth trying, the likeliest first. Each is a step, alone or after the whole team has
 * gathered for it, which matters where doors shut behind or time is short.
 */
export function* candidatesOf(prospects: Prospects, together: boolean): Iterable<Step[]> {
  const seen = new Set<string>();
  for (const step of everyPossibleStep(prospects)) {
    const key = JSON.stringify(step);
    if (step.kind === 'choose' || seen.has(key)) continue;
    seen.add(key);
    const canGather =
      step.zones.length > 0 && step.party !== 'all' && prospects.logic.team.length > 1;
    const gathering: Step = { kind: 'go', zones: step.zones.slice(0, 1), party: 'all' };
    const moves = canGather ? [[step], [gathering, step]] : [[step]];
    yield* together ? moves.reverse() : moves;
  }
}
