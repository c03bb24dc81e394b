import type { RuleId } from '../../kernel/contract.ts';
import type { ZoneId } from '../board/index.ts';
import type { Play, Scene } from '../model/scene.ts';
import type { Survivor } from '../model/table.ts';

export function addNoise(
  play: Play,
  zone: ZoneId,
  amount: number,
  rule: RuleId,
  lasting = false,
): void {
  const heap = lasting ? 'lastingNoise' : 'noise';
  const tokens = play.table[heap].slice();
  for (let added = 0; added < amount; added++) tokens.push(zone);
  play.table[heap] = tokens;
  play.emit({ kind: 'noise-made', at: play.nameOf(zone), amount, rule });
}

/** Leaves the token of a noisy weapon or door. */
export function makeRacket(play: Play, survivor: Survivor): void {
  if (play.modify('noisy', true, survivor)) addNoise(play, survivor.zone, 1, 'noise');
}

/** The survivors and companions whom zombies can see, hear and attack. */
export function preyOf(scene: Scene): Survivor[] {
  const { noticed } = scene.hooks.modifiers;
  return scene.table.survivors.filter(
    (survivor) => survivor.status === 'standing' && (noticed?.(true, survivor, scene) ?? true),
  );
}

/** The noise of each zone that has any: its tokens, and one for each survivor. */
export function noiseByZone(
  scene: Scene,
  prey: readonly { zone: ZoneId }[] = preyOf(scene),
): Map<ZoneId, number> {
  const noise = new Map<ZoneId, number>();
  const add = (zone: ZoneId): unknown => noise.set(zone, (noise.get(zone) ?? 0) + 1);
  for (const survivor of prey) add(survivor.zone);
  scene.table.noise.forEach(add);
  scene.table.lastingNoise.forEach(add);
  return scene.modify('noise', noise, null);
}
