import type { Catalog, Seating } from '@shamble/schema';
import { core, lastResort } from '../core/index.ts';
import { STEPS } from '../core/rounds.ts';
import { missionLanguage } from '../mission/index.ts';
import { link } from '../model/hooks.ts';
import type { ModuleMaker } from '../model/module.ts';
import { makePlan, type Playable } from '../model/plan.ts';
import { ProfileCache } from '../model/profile.ts';
import type { Setting } from '../model/scene.ts';
import { SurroundingsCache } from '../model/surroundings.ts';
import { modulesInUse } from '../modules/index.ts';

/** Assembles the rules of one game. `variant` adds modules of the caller's own, after all others. */
export function settingOf(
  playable: Playable,
  catalog: Catalog,
  seating: Seating,
  variant?: ModuleMaker,
): Setting {
  const plan = makePlan(playable, catalog, seating);
  const makers = [core, modulesInUse, missionLanguage, ...(variant ? [variant] : [])];
  const modules = [...makers.flatMap((make) => make(plan)), lastResort];
  return {
    plan,
    hooks: link(modules, STEPS),
    surroundings: new SurroundingsCache(plan),
    profiles: new ProfileCache(plan),
  };
}
