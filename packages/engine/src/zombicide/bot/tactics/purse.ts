import type { FreeAction } from '@shamble/schema';
import { actionsLeft, freeActionsLeft } from '../../core/actions/payment.ts';
import type { Actor } from '../../model/module.ts';

/** The actions and the free actions left in a turn, packed into one number. */
export type Purse = number;

/** The places in a purse of the free actions that can pay for something, narrowest first. */
export type Tender = readonly number[];

export const CANNOT_PAY = -1;

const ACTIONS = 0b1111;
const FREE = 0b11;
const SHIFTS: Record<FreeAction, number> = {
  move: 4,
  search: 6,
  'open-door': 8,
  combat: 10,
  melee: 12,
  ranged: 14,
};

export function tender(...kinds: FreeAction[]): Tender {
  return kinds.map((kind) => SHIFTS[kind]);
}

export function purseOf(actor: Actor): Purse {
  let purse = Math.min(ACTIONS, actionsLeft(actor));
  for (const kind of freeActionsLeft(actor)) {
    if (((purse >> SHIFTS[kind]) & FREE) < FREE) purse += 1 << SHIFTS[kind];
  }
  return purse;
}

export function actionsIn(purse: Purse): number {
  return purse & ACTIONS;
}

export function spend(purse: Purse, cost: number, free: Tender): Purse {
  let left = purse;
  let owed = cost;
  if (purse > ACTIONS) {
    for (const shift of free) {
      const paid = Math.min(owed, (left >> shift) & FREE);
      left -= paid << shift;
      owed -= paid;
    }
  }
  return owed > actionsIn(left) ? CANNOT_PAY : left - owed;
}
