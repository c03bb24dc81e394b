import { bystandersOf } from '../../core/combat/bystanders.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import type { Target } from '../../model/combat.ts';
import type { Module } from '../../model/module.ts';
import type { Survivor } from '../../model/table.ts';

export const CAR_DAMAGE = 1;
const BEFORE_ANY_ZOMBIE = Number.MIN_SAFE_INTEGER;

function asTarget({ id }: Survivor): Target {
  return { survivor: id, count: 1, priority: BEFORE_ANY_ZOMBIE };
}

/** Hits go to teammates first, from guns and from cars alike. A Sniper hits one only by choice. */
export const friendlyFire: Module = {
  modifiers: {
    targets: (zombies, volley, scene) => [...bystandersOf(scene, volley).map(asTarget), ...zombies],
    optionalTargets: (others, volley, scene) =>
      volley.aimed && volley.kind === 'ranged'
        ? [...others, ...bystandersOf(scene, { ...volley, aimed: false }).map(asTarget)]
        : others,
  },
  procedures: {
    runOver: (_path, _step, scene) => ({
      kind: 'car',
      damage: CAR_DAMAGE,
      dice: (volley) => zombiesIn(scene.table, volley.zone) + bystandersOf(scene, volley).length,
    }),
  },
};
