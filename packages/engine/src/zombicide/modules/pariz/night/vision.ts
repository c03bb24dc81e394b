import { type Module, refusal } from '../../../model/module.ts';
import { type Profile, profileOf, traitsOfWeapon } from '../../../model/profile.ts';
import type { Scene } from '../../../model/scene.ts';
import type { Survivor } from '../../../model/table.ts';
import { blinded, isDark, isShotInTheDark } from '../../second-edition/darkness.ts';
import { isUnlit } from './beams.ts';

/** How far a survivor sees into the night. */
export const SIGHT_AT_NIGHT = 1;

const UNSEEN = refusal(
  'night',
  'Only the weapon that has Night Vision can aim that far into the dark.',
);

const kept = new WeakMap<Profile, boolean>();

/** Whether a survivor has Night Vision, or holds a weapon that has. */
export function seesInTheDark(scene: Scene, survivor: Survivor): boolean {
  const profile = profileOf(scene, survivor);
  const sees =
    kept.get(profile) ??
    [profile, ...profile.inHand.map((id) => traitsOfWeapon(scene, scene.card(id)))].some(
      ({ powers }) => powers.includes('night-vision'),
    );
  kept.set(profile, sees);
  return sees;
}

/** A weapon's Night Vision opens its holder's eyes, so the dark is put back for their other weapons. */
export const nightVision: Module = {
  modifiers: {
    dark: (dark, { viewer }, scene) => dark && !(viewer && seesInTheDark(scene, viewer)),
    attack(attack, { survivor, zone }, scene) {
      const isUnaided = !attack.powers.includes('night-vision') && seesInTheDark(scene, survivor);
      return isUnaided && isShotInTheDark(scene, attack, zone, null) ? blinded(attack) : attack;
    },
  },
  bans: {
    attack({ survivor, zone, attack }, scene) {
      if (attack.powers.includes('night-vision') || !seesInTheDark(scene, survivor))
        return undefined;
      const isFar = scene.ways
        .sight(survivor.zone)
        .some((seen) => seen.zone === zone && seen.range > SIGHT_AT_NIGHT);
      return isFar && (isDark(scene, zone, null) || isUnlit(scene, zone)) ? UNSEEN : undefined;
    },
  },
};
