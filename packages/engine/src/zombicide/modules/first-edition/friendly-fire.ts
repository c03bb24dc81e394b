import { itemAt } from '../../../kernel/piles.ts';
import { bystandersOf } from '../../core/combat/bystanders.ts';
import { rollVolley } from '../../core/combat/plain-volley.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import type { Target } from '../../model/combat.ts';
import type { Module } from '../../model/module.ts';

const BEFORE_ANY_ZOMBIE = Number.MIN_SAFE_INTEGER;

/** Hits go to teammates first, from guns and from cars alike. */
export const friendlyFire: Module = {
  modifiers: {
    targets: (zombies, volley, scene) => [
      ...bystandersOf(scene, volley).map(
        ({ id }): Target => ({ survivor: id, count: 1, priority: BEFORE_ANY_ZOMBIE }),
      ),
      ...zombies,
    ],
  },
  procedures: {
    runOver(driver, path, step, play) {
      const zone = itemAt(path, step);
      rollVolley(play, driver, zone, {
        kind: 'car',
        damage: 1,
        dice: (volley) => zombiesIn(play.table, zone) + bystandersOf(play, volley).length,
      });
    },
  },
};
