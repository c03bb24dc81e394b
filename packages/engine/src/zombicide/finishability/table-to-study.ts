import type { Catalog, Seating } from '@shamble/schema';
import { laidOut } from '../compile/laid-out.ts';
import type { Playable } from '../model/plan.ts';
import type { Scene } from '../model/scene.ts';
import { anyTeam } from './play/zombies-off.ts';

let usual: { playable: Playable; catalog: Catalog; scene: Scene } | undefined;

/** The laid-out table to reason from, never to play on. The verdict and the idle parts share the usual team's. */
export function tableToStudy(playable: Playable, catalog: Catalog, seating: Seating = {}): Scene {
  if (Object.keys(seating).length > 0) return laidOut(playable, catalog, seating, anyTeam);
  if (usual?.playable !== playable || usual.catalog !== catalog)
    usual = { playable, catalog, scene: laidOut(playable, catalog, {}, anyTeam) };
  return usual.scene;
}
