import type { ZoneId } from '../../board/index.ts';
import type { Volley } from '../../model/combat.ts';
import type { Play } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';

const ACCURACY = 4;

interface Impact {
  readonly kind: Volley['kind'];
  dice(volley: Volley): number;
  readonly damage: number;
}

/** An attack that no weapon or skill changes, such as a car's. It hits on 4 or more. */
export function rollVolley(
  play: Play,
  { id: survivor }: Survivor,
  zone: ZoneId,
  impact: Impact,
): void {
  const { kind } = impact;
  const volley: Volley = {
    kind,
    survivor,
    zone,
    hits: 0,
    misses: 0,
    damage: impact.damage,
    aimed: kind === 'melee',
    powers: [],
  };
  const dice = play.chance.rollMany(impact.dice(volley));
  if (dice.length === 0) return;
  const hits = dice.filter((die) => die >= ACCURACY).length;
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
