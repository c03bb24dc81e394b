import { itemAt } from '../../../kernel/piles.ts';
import { bystandersOf } from '../../core/combat/bystanders.ts';
import { zombiesIn } from '../../core/zombies/horde.ts';
import type { Target } from '../../model/combat.ts';
import type { Module } from '../../model/module.ts';

const BEFORE_ANY_ZOMBIE = Number.MIN_SAFE_INTEGER;
const RUN_OVER_ACCURACY = 4;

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
      const volley = {
        kind: 'car',
        survivor: driver.id,
        zone,
        hits: 0,
        misses: 0,
        damage: 1,
        aimed: false,
        powers: [],
      } as const;
      const dice = play.chance.rollMany(
        zombiesIn(play.table, zone) + bystandersOf(play, volley).length,
      );
      if (dice.length === 0) return;
      const hits = dice.filter((die) => die >= RUN_OVER_ACCURACY).length;
      play.emit({
        kind: 'rolled',
        survivor: driver.id,
        at: play.nameOf(zone),
        attack: 'car',
        dice,
        hits,
        rule: 'run-over',
      });
      play.schedule({ kind: 'volley', volley: { ...volley, hits } });
    },
  },
};
