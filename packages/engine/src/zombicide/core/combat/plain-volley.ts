import type { ZoneId } from '../../board/index.ts';
import type { Impact, Volley } from '../../model/combat.ts';
import type { Play } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';

/** What the dice of an attack hit on that no weapon or skill changes, such as a car's. */
export const PLAIN_ACCURACY = 4;

/** The volley of such an attack, before its dice are rolled. */
export function plainVolley(survivor: Survivor, zone: ZoneId, { kind, damage }: Impact): Volley {
  const aimed = kind === 'melee';
  return { kind, survivor: survivor.id, zone, hits: 0, misses: 0, damage, aimed, powers: [] };
}

export function rollVolley(play: Play, attacker: Survivor, zone: ZoneId, impact: Impact): void {
  const volley = plainVolley(attacker, zone, impact);
  const { kind, survivor } = volley;
  const dice = play.chance.rollMany(impact.dice(volley));
  if (dice.length === 0) return;
  const hits = dice.filter((die) => die >= (impact.accuracy ?? PLAIN_ACCURACY)).length;
  play.emit({
    kind: 'rolled',
    survivor,
    at: play.nameOf(zone),
    attack: kind,
    dice,
    hits,
    rule: kind === 'car' ? 'run-over' : 'accuracy',
  });
  play.schedule({ kind: 'volley', volley: { ...volley, hits, misses: dice.length - hits } });
}
