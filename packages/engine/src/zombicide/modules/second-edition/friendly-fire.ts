import { bystandersOf } from '../../core/combat/bystanders.ts';
import type { Module } from '../../model/module.ts';

/** Each miss wounds a teammate in the zone. */
export const friendlyFire: Module = {
  modifiers: { strayWounds: (wounds, { misses }) => wounds + misses },
  reactions: {
    'volley-ended'({ volley }, play) {
      const among = bystandersOf(play, volley)
        .filter(({ car }) => volley.kind !== 'car' || car === null)
        .map(({ id }) => id);
      play.schedule({
        kind: 'share-wounds',
        among,
        wounds: play.modify('strayWounds', 0, volley),
        each: volley.damage,
        cause: 'friendly-fire',
      });
    },
  },
};
