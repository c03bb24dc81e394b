import { wholeHorde } from '../core/zombies/horde.ts';
import type { World } from '../model/table.ts';

/** Saved games hold a fingerprint of this: it must never change shape. */
export function landmarks({ table }: World): unknown {
  return [
    table.round,
    table.survivors.map(({ id, status, zone, wounds, xp, skills, hands, reserve }) => {
      return [id, status, zone, wounds, xp, skills, hands, reserve];
    }),
    wholeHorde(table)
      .map(({ zone, type, count }) => `${zone} ${type} ${count}`)
      .sort(),
    table.tokens
      .filter(({ inPlay }) => inPlay)
      .map(({ id, zone }) => `${id} ${zone}`)
      .sort(),
    table.taken,
  ];
}
