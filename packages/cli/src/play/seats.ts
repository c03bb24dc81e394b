import type { Engine, Seat } from '@shamble/engine';
import { seatName } from '@shamble/render';
import { UsageError } from '../exit.ts';

function seatsOf({ rules }: Engine): Seat[] {
  return Array.from({ length: rules.seats }, (_, seat) => seat);
}

/** What is typed for a seat: the player's number, or `zombie` for Zombi's Zombie player. */
function keyOf({ rules }: Engine, seat: Seat): string {
  return /\d+/.exec(seatName(rules.game, seat))?.[0] ?? 'zombie';
}

export function seatNamed(engine: Engine, name: string): Seat {
  const keys = seatsOf(engine).map((seat) => keyOf(engine, seat));
  const seat = keys.indexOf(name.toLowerCase());
  if (seat >= 0) return seat;
  throw new UsageError(`There is no player "${name}". The players are: ${keys.join(', ')}.`);
}

export function seatsNamed(engine: Engine, names: readonly string[]): Seat[] {
  return names.includes('all') ? seatsOf(engine) : names.map((name) => seatNamed(engine, name));
}
