import type { Scene } from '../../model/scene.ts';
import { burning } from './combat.ts';
import { mayFail, mayHold } from './conditions.ts';
import { breaking, passage } from './doors.ts';
import { firingsOf } from './events.ts';
import type { Fact } from './facts.ts';
import { goalsNamed, inTurn, victory } from './goals.ts';
import { type Higher, Logic } from './logic.ts';
import { partiesOf } from './movement.ts';
import { emptying, taking } from './objectives.ts';
import { deathTraps } from './perils.ts';

const higher: Higher = {
  mayHold,
  mayFail,
  firingsOf,
  goalsNamed,
  inTurn,
  taking,
  emptying,
  passage,
  breaking,
  burning,
  deathTraps,
};

/** The facts of a table, and among them that of winning. See `Logic.isFresh`. */
export function logicOf(scene: Scene, { isFresh = false } = {}): { logic: Logic; goal: Fact } {
  const logic = new Logic(scene, higher, isFresh);
  logic.observe((now) => partiesOf(logic, now).join());
  const goal = victory(logic);
  logic.complete();
  return { logic, goal };
}
