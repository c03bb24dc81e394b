import type { ZoneId } from '../../board/index.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';
import { WEIGHTS as W } from '../weights.ts';
import { Field } from './field.ts';
import type { Camp, Leg, Orders } from './orders.ts';

/** How many of the best marches are followed into the second round, and into the third. */
const BEAMS = [5, 4];

interface March {
  readonly camp: Camp;
  readonly leg: Leg;
  readonly first: Leg;
  readonly worth: number;
}

export interface Rally {
  readonly zone: ZoneId;
  /** The first waypoint is better left alone in this round. */
  readonly holdsBack: boolean;
}

/** The zone of the member who is nearest to all the others. */
export function centreOf(scene: Scene, group: readonly Survivor[]): ZoneId {
  let [centre, least] = [0, Infinity];
  for (const { zone } of group) {
    let sum = 0;
    for (const other of group) sum += scene.ways.walking.distance(other.zone, zone);
    if (sum < least) [centre, least] = [zone, sum];
  }
  return centre;
}

const promise = ({ worth, leg }: March): number => worth - leg.threat;

/** Where a company should end this round, going by the next three. No single turn sees that far. */
export function planRally(scene: Scene, orders: Orders): Rally {
  const centre = centreOf(
    scene,
    orders.company.members.map(({ survivor }) => survivor),
  );
  const field = new Field(scene, orders, centre);
  const extend = (camp: Camp, before: March | undefined, weight: number, into: March[]): void => {
    for (const to of field.destinations(camp)) {
      const add = (leg: Leg | undefined): void => {
        if (leg)
          into.push({
            camp,
            leg,
            first: before?.first ?? leg,
            worth: (before?.worth ?? 0) + weight * leg.worth,
          });
      };
      const leg = field.tryLeg(camp, to, true);
      add(leg);
      if (orders.route.isPerilous && camp.visited === 0 && leg?.visited !== 0)
        add(field.tryLeg(camp, to, false));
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
  return {
    zone: best?.first.to ?? centre,
    holdsBack: orders.route.isPerilous && !best?.first.visited,
  };
}
