import type { Outcome } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import { FALLEN_SURVIVOR, findToken } from './cards.ts';
import { living } from './survivors.ts';
import type { HordePlay, HordeWorld } from './types.ts';
import { sizer } from './view.ts';
import { creatures, destroy, enter } from './zones.ts';

function buryCreatures(scene: HordePlay): void {
  const sizeOf = sizer(scene, scene.world);
  const doomed = creatures(scene).filter((one) => one.damage >= sizeOf(one).toughness);
  if (doomed.length === 0) return;
  destroy(scene, doomed, 'reporting');
  // Their boosts went with them.
  buryCreatures(scene);
}

function burySurvivors(scene: HordePlay): void {
  for (const [player, survivor] of scene.world.survivors.entries()) {
    if (!survivor.isAlive || survivor.life > 0) continue;
    Object.assign(survivor, { isAlive: false, hasExplosives: false, blasts: 0 });
    scene.play.emit({ kind: 'died', rule: 'death', player });
    const { role } = survivor;
    if (role) scene.play.emit({ kind: 'role-shown', rule: 'secret-lich', player, role });
    enter(scene, findToken(scene, FALLEN_SURVIVOR), 'death', true);
  }
}

function outcomeOf(world: HordeWorld): Outcome | undefined {
  const alive = living(world);
  const humans = alive.filter((seat) => itemAt(world.survivors, seat).role !== 'lich');
  if (alive.length === 0) return { result: 'lost', cause: 'all survivors died', rule: 'losing' };
  if (humans.length === 0) {
    return { result: 'lost', cause: 'the Lich stood last', rule: 'secret-lich', winners: alive };
  }
  if (world.library.length > 0) return undefined;
  return { result: 'won', cause: 'the Horde ran out of cards', rule: 'winning', winners: humans };
}

/** Draws the consequences of the last step: deaths, and the end of the game. */
export function settle(scene: HordePlay): void {
  buryCreatures(scene);
  burySurvivors(scene);
  const outcome = outcomeOf(scene.world);
  if (outcome) scene.play.finish(outcome);
}
