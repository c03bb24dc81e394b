import { doorOn } from '../../core/actions/cars.ts';
import { blockersOf } from '../../mission/borders.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { anyHappens, changesTo } from './causes.ts';
import { passage } from './doors.ts';
import type { Fact } from './facts.ts';
import type { Logic } from './logic.ts';
import { causesFor } from './places.ts';
import type { Gate } from './regions.ts';
import { needOf, pickingUp } from './tokens.ts';

/** A token no longer lies where it does. Placing a copy does not move it. */
function outOfTheWay(logic: Logic, token: TokenOf<'token'>): Fact {
  const copies = causesFor(logic, 'copy', token).map(({ path }) => path);
  const moves = causesFor(logic, 'place', token).filter(({ path }) => !copies.includes(path));
  return logic.define(`clear ${token.id}`, needOf(logic, 'blocker', token), () => [
    ...changesTo(logic, 'remove', token),
    anyHappens(logic, moves),
    logic.board.tokens[token.source]?.carry ? pickingUp(logic, token) : logic.never,
  ]);
}

/** Nothing keeps survivors on foot, or cars, from going through a gate. */
export function admission(logic: Logic, mover: 'survivors' | 'cars', { to, border }: Gate): Fact {
  const { scene } = logic;
  const open = border === undefined ? logic.always : passage(logic, border);
  if (!scene.ways.obstacles.limits) return open;
  const door =
    border !== undefined && scene.ways.turnsBack(mover, { border, zone: to })
      ? doorOn(scene, border)
      : undefined;
  const blockers = scene.ways.closedTo(mover).includes(to) ? blockersOf(scene, mover) : [];
  return logic.all([
    // There may be no way back.
    logic.perhaps,
    open,
    door
      ? logic.about(
          needOf(logic, 'crossing', door.token),
          logic.any(changesTo(logic, 'remove', door.token)),
        )
      : logic.always,
    ...blockers.filter(({ zone }) => zone === to).map((token) => outOfTheWay(logic, token)),
  ]);
}
