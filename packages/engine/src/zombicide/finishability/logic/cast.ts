import type { Ability, SkillTree } from '@shamble/schema';
import { dangerLevels } from '@shamble/schema';
import type { Profile } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import { traitsOf } from '../../model/traits.ts';
import type { Logic } from './logic.ts';

/** Some abilities with all that their skills give, as the engine adds them up. */
export function profileFrom({ plan }: Scene, abilities: readonly Ability[]): Profile {
  return { ...traitsOf(plan.catalog.skills, abilities), inHand: [] };
}

const skillsOn = (tree: SkillTree | undefined): Ability[] =>
  dangerLevels.flatMap((level) => tree?.[level] ?? []).map((skill) => ({ skill }));

/** For each survivor who could be in the team, all the skills that they could come to have. */
export function skillsOfCast(logic: Logic): Ability[][] {
  const { catalog, scenario } = logic.scene.plan;
  const isCast = scenario.team.length === scenario.survivors?.max && !logic.hasCause('join');
  const cast = isCast
    ? scenario.team.map(({ survivor }) => survivor)
    : [...catalog.survivors.keys()];
  return cast
    .map((id) => catalog.survivors.get(id))
    .map((one) => [...skillsOn(one), ...skillsOn(one?.zombivor)]);
}
