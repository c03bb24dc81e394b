import type { Volley } from '../../model/combat.ts';
import type { Scene } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';

declare module '../../model/hook-points.ts' {
  interface Modifiers {
    bystanders: [readonly Survivor[], Volley];
  }
}

/** The teammates whom a volley endangers. How they are hit is each edition's rule. */
export function bystandersOf(scene: Scene, volley: Volley): readonly Survivor[] {
  if (volley.aimed) return [];
  const attacker = scene.survivor(volley.survivor);
  const isSafe = (other: Survivor): boolean =>
    other === attacker || (volley.kind === 'car' && other.car === attacker.car);
  return scene.modify(
    'bystanders',
    scene.standingIn(volley.zone).filter((other) => !isSafe(other)),
    volley,
  );
}
