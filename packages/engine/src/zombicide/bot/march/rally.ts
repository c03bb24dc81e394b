import type { ZoneId } from '../../board/index.ts';
import type { Scene } from '../../model/scene.ts';
import { WEIGHTS as W } from '../weights.ts';
import { type Camp, Field, type Leg, type Orders } from './field.ts';

/** How many of the best marches are followed into the second round, and into the third. */
const BEAMS = [5, 4];

interface March {
  readonly camp: Camp;
  readonly leg: Leg;
  readonly first: Leg;
  readonly worth: number;
}

export interface Rally {
  /** Where the company should end this round. */
  readonly zone: ZoneId;
  /** Whether one of its members should visit the first waypoint on the way. */
  readonly visits: boolean;
}

function centreOf(scene: Scene, { company: { members } }: Orders): ZoneId {
  let [centre, least] = [0, Infinity];
  for (const { survivor } of members) {
    let sum = 0;
    for (const other of members)
      sum += scene.ways.walking.distance(other.survivor.zone, survivor.zone);
    if (sum < least) [centre, least] = [survivor.zone, sum];
  }
  return centre;
}

const promise = ({ worth, leg }: March): number => worth - leg.threat;

/** Looks three rounds ahead for the company as a whole, which no single turn can do. */
export function planRally(scene: Scene, orders: Orders): Rally {
  const centre = centreOf(scene, orders);
  const field = new Field(scene, orders, centre);
  const extend = (camp: Camp, before: March | undefined, weight: number, into: March[]): void => {
    for (const to of field.destinations(camp)) {
      const leg = field.tryLeg(camp, to);
      if (leg)
        into.push({
          camp,
          leg,
          first: before?.first ?? leg,
          worth: (before?.worth ?? 0) + weight * leg.worth,
        });
    }
  };

  let marches: March[] = [];
  extend(field.start, undefined, 1, marches);
  let weight = 1;
  for (const beam of BEAMS) {
    const best = marches.sort((a, b) => promise(b) - promise(a)).slice(0, beam);
    marches = [];
    weight *= W.tomorrow;
    for (const march of best) {
      if (march.leg.isOver) marches.push(march);
      else extend(field.after(march.camp, march.leg), march, weight, marches);
    }
  }
  let best: March | undefined;
  for (const march of marches) if (!best || promise(march) > promise(best)) best = march;
  return { zone: best?.first.to ?? centre, visits: (best?.first.visited ?? 0) > 0 };
}
