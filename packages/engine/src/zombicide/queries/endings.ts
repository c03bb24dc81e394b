import { teamOf } from '../core/survivors/team.ts';
import { outcomeOf } from '../mission/endings.ts';
import type { Scene } from '../model/scene.ts';

/** Whether the game would be lost by the death of any one survivor. */
export function isAnyDeathFatal(scene: Scene): boolean {
  const { table } = scene;
  return teamOf(scene).every((victim) => {
    const survivors = table.survivors.map((each) =>
      each === victim ? { ...each, status: 'dead' as const } : each,
    );
    return outcomeOf(scene.with({ ...table, survivors }))?.result === 'lost';
  });
}
