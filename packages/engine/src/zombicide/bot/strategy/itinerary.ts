import { without } from '../../../kernel/piles.ts';
import type { ZoneId } from '../../board/index.ts';
import type { Agenda, Step } from '../../finishability/step.ts';
import type { Scene } from '../../model/scene.ts';
import { type Network, UNREACHABLE } from '../../model/ways.ts';
import { FAR } from '../atlas.ts';
import { WEIGHTS as W } from '../weights.ts';
import { distanceTo, farSideOf, isAPlace, opensAWay, zombiesBehind } from './steps.ts';

/** Steps that open the way to others are put off until they are needed, by so many zones. */
const RELUCTANCE = 2;

function isAStop(step: Step): boolean {
  return isAPlace(step) && !opensAWay(step);
}

interface Tour {
  readonly stops: readonly Step[];
  readonly length: number;
}

/** A walk that always takes the nearest stop next, and ends at the exit. */
function tourOf(network: Network, from: ZoneId, stops: readonly Step[]): Tour {
  const left = stops.filter(({ kind }) => kind !== 'escape');
  const order: Step[] = [];
  let [here, length] = [from, 0];
  const visit = (stop: Step): void => {
    length += Math.min(FAR, distanceTo(network, here, stop.zones));
    here = stop.zones[0] ?? here;
    order.push(stop);
  };
  while (left.length > 0) {
    const distances = left.map((stop) => distanceTo(network, here, stop.zones));
    left.splice(distances.indexOf(Math.min(...distances)), 1).forEach(visit);
  }
  const exit = stops.find(({ kind }) => kind === 'escape');
  if (exit) visit(exit);
  return { stops: order, length };
}

/** Orders the steps of one agenda by the walking that they lead to. */
export class Itinerary {
  readonly agenda: Agenda;
  readonly #tours = new Map<Step, Tour>();

  constructor(scene: Scene, agenda: Agenda) {
    this.agenda = agenda;
    const stops = [...agenda.now, ...agenda.later].filter(isAStop);
    for (const step of agenda.now) {
      const from = farSideOf(scene, step) ?? step.zones[0];
      if (from !== undefined)
        this.#tours.set(step, tourOf(scene.ways.throughDoors, from, without(stops, step)));
    }
  }

  /** Nothing but the way out is left. */
  get isLeaving(): boolean {
    return this.agenda.now.some(({ kind }) => kind === 'escape');
  }

  /** The stops that follow a step. */
  after(step: Step): readonly Step[] {
    return this.#tours.get(step)?.stops ?? [];
  }

  /** The step to take first, of these, for survivors who stand in those zones. */
  first(scene: Scene, steps: readonly Step[], from: readonly ZoneId[]): Step | undefined {
    let best: Step | undefined;
    let least = UNREACHABLE / 2;
    for (const step of steps) {
      let walk = 0;
      for (const zone of from) walk += distanceTo(scene.ways.walking, zone, step.zones);
      const onward =
        (this.#tours.get(step)?.length ?? 0) * W.laterStops +
        (opensAWay(step) ? RELUCTANCE + W.released * zombiesBehind(scene, step) : 0);
      const length = walk / from.length + onward;
      if (length < least) [best, least] = [step, length];
    }
    return best;
  }
}
