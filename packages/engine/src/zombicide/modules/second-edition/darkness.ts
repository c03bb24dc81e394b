import type { ZoneId } from '../../board/index.ts';
import type { Attack } from '../../model/combat.ts';
import type { Module } from '../../model/module.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';

declare module '../../model/hook-points.ts' {
  interface Modifiers {
    /** Whether a zone is a dark zone to a survivor, or with `null` to the zombies and the rules. */
    dark: [boolean, { zone: ZoneId; viewer: Survivor | null }];
  }
}

const FARTHEST_INTO_THE_DARK = 1;
const ACCURACY_IN_THE_DARK = 6;

export function isDark(scene: Scene, zone: ZoneId, viewer: Survivor | null): boolean {
  return scene.modify('dark', scene.zone(zone).terrain === 'dark-room', { zone, viewer });
}

export function isShotInTheDark(
  scene: Scene,
  { kind, powers }: Attack,
  zone: ZoneId,
  viewer: Survivor | null,
): boolean {
  return kind === 'ranged' && !powers.includes('lights-dark-zones') && isDark(scene, zone, viewer);
}

export function blinded(attack: Attack): Attack {
  return { ...attack, accuracy: ACCURACY_IN_THE_DARK };
}

export const darkness: Module = {
  modifiers: {
    sight: (sight, { viewer }, scene) =>
      sight.filter(
        ({ zone, range }) => range <= FARTHEST_INTO_THE_DARK || !isDark(scene, zone, viewer),
      ),
    attack: (attack, { survivor, zone }, scene) =>
      isShotInTheDark(scene, attack, zone, survivor) ? blinded(attack) : attack,
  },
};
