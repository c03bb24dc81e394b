import {
  type Ability,
  type AttackBonus,
  type Catalog,
  dangerLevels,
  type Power,
  type SkillTree,
} from '@shamble/schema';
import { distinct } from '../../../kernel/piles.ts';
import type { Plan } from '../../model/plan.ts';
import type { CardId } from '../../model/table.ts';
import type { Logic } from './logic.ts';

/** All that some survivor might be able to do, whoever is in the team and however far they get. */
export interface Talents {
  readonly powers: readonly Power[];
  readonly startingCards: readonly CardId[];
  /** The attack bonuses that one survivor might have at once, for each survivor. */
  readonly bonuses: readonly (readonly AttackBonus[])[];
}

function unfolded(catalog: Catalog, abilities: readonly Ability[]): Ability[] {
  const all = [...abilities];
  const seen = new Set<string>();
  for (const ability of all) {
    if (!('skill' in ability) || seen.has(ability.skill)) continue;
    seen.add(ability.skill);
    all.push(...(catalog.skills.get(ability.skill)?.abilities ?? []));
  }
  return all;
}

const skillsOn = (tree: SkillTree | undefined): string[] =>
  dangerLevels.flatMap((level) => tree?.[level] ?? []);

function sumUp(catalog: Catalog, cast: readonly string[], shared: readonly Ability[]): Talents {
  const ofCards = [...catalog.cards.values()].flatMap(({ abilities }) => abilities);
  const each = cast.map((id) => {
    const survivor = catalog.survivors.get(id);
    const skills = [...skillsOn(survivor), ...skillsOn(survivor?.zombivor)];
    return unfolded(catalog, [...skills.map((skill) => ({ skill })), ...ofCards, ...shared]);
  });
  const all = each.flat();
  return {
    powers: [...new Set(all.flatMap((ability) => ('power' in ability ? ability.power : [])))],
    startingCards: distinct(all.flatMap((one) => ('starts-with' in one ? one['starts-with'] : []))),
    bonuses: each.map((own) => own.flatMap((one) => ('attack' in one ? one.attack : []))),
  };
}

function givenByMission({ scene: { plan }, outline, board }: Logic): Ability[] {
  const { catalog, modes, scenario } = plan;
  const anySkill = modes.has('ultrared') || catalog.modules.has('campaign');
  const skills = [
    ...(anySkill ? catalog.skills.keys() : []),
    ...outline.sites('give-skill').map(({ argument }) => argument.skill),
    ...[...board.companions, ...scenario.team].flatMap(({ skills = [] }) => skills),
  ];
  return [
    ...skills.map((skill) => ({ skill })),
    ...outline.standing('grant').flatMap(({ argument }) => argument.abilities),
  ];
}

const known = new WeakMap<Plan | Catalog, Talents>();

export function talentsOf(logic: Logic): Talents {
  const { plan } = logic.scene;
  const { catalog, scenario } = plan;
  const ofPlan = known.get(plan);
  if (ofPlan) return ofPlan;
  const shared = givenByMission(logic);
  const most = scenario.survivors?.max;
  const isCast = scenario.team.length === most && !logic.outline.has('add-survivor');
  const isUsual = shared.length === 0 && !isCast;
  const cast = isCast ? scenario.team.map(({ survivor }) => survivor) : catalog.survivors.keys();
  const talents = (isUsual && known.get(catalog)) || sumUp(catalog, [...cast], shared);
  if (isUsual) known.set(catalog, talents);
  known.set(plan, talents);
  return talents;
}
