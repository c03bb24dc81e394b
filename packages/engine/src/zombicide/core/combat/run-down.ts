import type { ZoneId } from '../../board/index.ts';
import type { Volley } from '../../model/combat.ts';
import type { Play } from '../../model/scene.ts';
import type { Survivor } from '../../model/table.ts';

const ACCURACY = 4;

interface Impact {
  dice(volley: Volley): number;
  readonly damage: number;
}

/** A car's attack on one zone. */
export function runDown(
  play: Play,
  { id: survivor }: Survivor,
  zone: ZoneId,
  impact: Impact,
): void {
  const volley: Volley = {
    kind: 'car',
    survivor,
    zone,
    hits: 0,
    misses: 0,
    damage: impact.damage,
    aimed: false,
    powers: [],
  };
  const dice = play.chance.rollMany(impact.dice(volley));
  if (dice.length === 0) return;
  const hits = dice.filter((die) => die >= ACCURACY).length;
  play.emit({
    kind: 'rolled',
    survivor,
    at: play.nameOf(zone),
    attack: 'car',
    dice,
    hits,
    rule: 'run-over',
  });
  play.schedule({ kind: 'volley', volley: { ...volley, hits, misses: dice.length - hits } });
}
