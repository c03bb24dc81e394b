import type { Escape } from '@shamble/schema';
import { occupantsOf } from '../core/actions/cars.ts';
import { zombiesIn } from '../core/zombies/horde.ts';
import { type Action, type Module, refusal } from '../model/module.ts';
import type { NoFields, ZoneName } from '../model/protocol.ts';
import type { Play, Scene } from '../model/scene.ts';
import type { Survivor } from '../model/table.ts';
import { goalTreeOf, openGoals } from './goal-tree.ts';
import { escapeTerms } from './goals.ts';

declare module '../model/protocol.ts' {
  interface Answers {
    escape: NoFields;
  }
  interface Events {
    escaped: { survivor: string; at: ZoneName };
  }
}

const NOT_AT_EXIT = refusal('escape', 'Survivors escape only from the exit zone.');
const TOO_EARLY = refusal('escape', 'Nobody can leave before the earlier goals are reached.');
const ZOMBIES_HERE = refusal('escape', 'Nobody can leave while zombies are in the exit zone.');
const NEEDS_CAR = refusal(
  'escape',
  'In this mission only a driver can leave, with the car and its passengers.',
);

/** The terms of each escape that is open now. */
function openEscapes({ plan, table }: Scene): Escape[] {
  return openGoals(goalTreeOf(plan.scenario).root, table.story.reached).flatMap(({ goal }) =>
    'escape' in goal ? [escapeTerms(goal.escape)] : [],
  );
}

export function leaveBoard(play: Play, survivor: Survivor): void {
  Object.assign(survivor, { status: 'escaped', car: null, driving: false });
  play.emit({
    kind: 'escaped',
    survivor: survivor.id,
    at: play.nameOf(survivor.zone),
    rule: 'escape',
  });
}

const escapeAction: Action<'escape'> = {
  kind: 'escape',
  otherwise: NOT_AT_EXIT,
  cost: () => 0,
  candidates: ({ scene, survivor }) =>
    scene.table.exits.includes(survivor.zone) ? [{ kind: 'escape' }] : [],
  refuse(_, { scene, survivor }) {
    const open = openEscapes(scene);
    if (open.length === 0) return TOO_EARLY;
    const suited = open.filter((terms) => !terms['by-car'] || survivor.driving);
    if (suited.length === 0) return NEEDS_CAR;
    const isClear = zombiesIn(scene.table, survivor.zone) === 0;
    return isClear || suited.some((terms) => terms['despite-zombies']) ? undefined : ZOMBIES_HERE;
  },
  perform(_, survivor, play) {
    const byCar = survivor.driving && openEscapes(play).some((terms) => terms['by-car']);
    if (!byCar || survivor.car === null) return leaveBoard(play, survivor);
    const car = play.token('car', survivor.car);
    play.updateToken(car, { inPlay: false });
    for (const occupant of occupantsOf(play, car.id)) {
      if (occupant.status === 'standing') leaveBoard(play, occupant);
    }
  },
};

export const escaping: Module = { actions: [escapeAction] };
