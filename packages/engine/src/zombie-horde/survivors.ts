import type { HordeSetup } from '@shamble/schema';
import type { RuleId, Seat } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import type { HordePlay, HordeWorld } from './types.ts';

const BANDAGES = 3;
const BANDAGES_WHEN_LOWEST = 5;

export function living({ survivors }: HordeWorld): Seat[] {
  return survivors.flatMap(({ isAlive }, seat) => (isAlive ? [seat] : []));
}

/** The living who share the lowest or the highest life total. */
export function livingWith(world: HordeWorld, end: 'lowest' | 'highest'): Seat[] {
  const lifeOf = (seat: Seat): number => itemAt(world.survivors, seat).life;
  const seats = living(world);
  const life = (end === 'lowest' ? Math.min : Math.max)(...seats.map(lifeOf));
  return seats.filter((seat) => lifeOf(seat) === life);
}

/** Who answers for the table: the defender, or else the one who played last, or else anyone alive. */
export function spokesperson(world: HordeWorld): Seat {
  const seats = living(world);
  const preferred = world.defender ?? world.active;
  return seats.includes(preferred) ? preferred : itemAt(seats, 0);
}

export function bandagesLeft(setup: HordeSetup, world: HordeWorld, seat: Seat): number {
  const { isAlive, bandaged } = itemAt(world.survivors, seat);
  if (!isAlive || setup.modes.includes('ill-prepared')) return 0;
  const limit = livingWith(world, 'lowest').includes(seat) ? BANDAGES_WHEN_LOWEST : BANDAGES;
  return Math.max(0, limit - bandaged);
}

export function changeLife(
  { play, world }: HordePlay,
  player: Seat,
  by: number,
  rule: RuleId,
): void {
  const survivor = itemAt(world.survivors, player);
  survivor.life += by;
  play.emit({ kind: 'life-changed', rule, player, by, life: survivor.life });
}
