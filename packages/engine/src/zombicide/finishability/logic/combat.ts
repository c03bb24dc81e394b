import { listOf, type Place, type Zombies, type ZombieType } from '@shamble/schema';
import { NOWHERE, type ZoneId } from '../../board/index.ts';
import { zoneOfToken } from '../../core/tokens.ts';
import { totalOf } from '../../core/zombies/horde.ts';
import { countKills, isAmongZombies, squadsOf } from '../../mission/selection/zombies.ts';
import { type Plan, zombiesOnCard } from '../../model/plan.ts';
import type { Squad } from '../../model/protocol.ts';
import type { CardId } from '../../model/table.ts';
import type { Deed } from '../step.ts';
import { cardsThat } from './cards.ts';
import { happens } from './effects.ts';
import type { Fact, Source } from './facts.ts';
import type { Logic } from './logic.ts';
import { anyoneIn, doneIn } from './movement.ts';
import { armedAgainst, armedWith, weaponsAgainst } from './weapons.ts';

type Foe = Pick<Squad, 'type' | 'figure'>;

function vulnerable(logic: Logic, foe: Foe): Fact {
  const wards = logic.outline
    .standing('invulnerable')
    .filter(({ argument }) => isAmongZombies(logic.scene, foe, argument));
  return logic.all(
    wards.map(({ rule, index }) =>
      logic.about(
        { kind: 'permission', name: rule.title, path: ['special-rules', index] },
        rule.while ? logic.higher.mayFail(logic, rule.while) : logic.never,
      ),
    ),
  );
}

function slaying(logic: Logic, foe: Foe, count: number, zone: ZoneId, gate: Fact): Fact {
  const type = logic.scene.zombieType(foe.type);
  const deed: Deed = {
    kind: 'kill',
    zombies: [foe.figure ?? foe.type],
    damage: type.toughness,
    cards: weaponsAgainst(logic, type),
    count: count > 1 ? count : undefined,
  };
  const exposed = logic.all([vulnerable(logic, foe), gate]);
  const able = logic.all([exposed, armedAgainst(logic, type)]);
  const fires = logic.outline.sites('burn').map((site) => happens(logic, site));
  return logic.any([
    zone === NOWHERE ? logic.step({ ...deed, zones: [] }, able) : doneIn(logic, [zone], deed, able),
    logic.playable(logic.all([exposed, logic.any(fires)])),
    // Zombies cross a zone that survivors must not.
    logic.traps.size > 0 ? logic.conceivable(able) : logic.never,
  ]);
}

const dealt = new WeakMap<Plan, Set<string>>();

/** The types of zombie that the spawn cards bring. */
export function typesInDeck(plan: Plan): ReadonlySet<string> {
  const types = dealt.get(plan) ?? new Set(plan.spawnCards.flatMap(zombiesOnCard));
  for (const { id, 'variant-of': parent } of plan.catalog.zombies.values())
    if (parent && types.has(parent)) types.add(id);
  dealt.set(plan, types);
  return types;
}

function mayTurnUp(
  { scene: { plan }, board }: Logic,
  { id, traits, 'variant-of': parent }: ZombieType,
): boolean {
  const { zombies, cards } = plan.catalog;
  const follows = ({ escort = {}, substitute, converts = {} }: ZombieType): boolean =>
    [substitute, ...Object.keys(escort), ...Object.values(converts)].includes(id);
  return (
    parent !== undefined ||
    traits.includes('guillotined') ||
    Boolean(board.trees ?? board.catacombs) ||
    [...zombies.values()].some(follows) ||
    [...cards.values()].some(({ ambush }) => ambush === id)
  );
}

/** Zombie cards are drawn where the survivors can get at what they bring. */
export function zombiesCome(logic: Logic): Fact {
  return logic.define('zombies come', undefined, () => {
    const { scene, outline } = logic;
    const zones = scene.table.tokens
      .filter((token) => token.kind === 'spawn' && token.awake)
      .map((token) => zoneOfToken(scene, token));
    const met = anyoneIn(logic, zones);
    const mayCease =
      outline.has('stop', 'remove') ||
      (['no-spawns', 'dormant', 'only-activate'] as const).some(
        (word) => outline.standing(word).length > 0,
      );
    return [mayCease ? logic.playable(met) : met, logic.conceivably];
  });
}

/** The ways to kill such zombies, with how many each may account for. `count` are wanted. */
export function killingsOf(logic: Logic, names: Zombies, count: number, gate: Fact): Source[] {
  const { scene, outline } = logic;
  const squads = squadsOf(scene, { zombie: names });
  logic.observe((now) => Math.min(count, totalOf(squadsOf(now, { zombie: names }))));
  const standing = squads.map((squad) => ({
    fact: slaying(logic, squad, Math.min(count, squad.count), squad.zone, gate),
    times: squad.count,
  }));
  const summoned = outline
    .sites('spawn')
    .filter(({ argument: { zombie: type, id: figure } }) => {
      const variants = [...scene.plan.catalog.zombies.values()].filter(
        (one) => one['variant-of'] === type,
      );
      return [type, ...variants.map(({ id }) => id)].some((each) =>
        isAmongZombies(scene, { type: each, figure }, names),
      );
    })
    .map((site) => {
      const foe = { type: site.argument.zombie, figure: site.argument.id };
      return logic.playable(
        slaying(logic, foe, 1, NOWHERE, logic.all([gate, happens(logic, site)])),
      );
    });
  const drawn = [...scene.plan.catalog.zombies.values()]
    .filter(({ id }) => isAmongZombies(scene, { type: id }, names))
    .map((type) => {
      const isDealt = typesInDeck(scene.plan).has(type.id);
      if (!isDealt && !mayTurnUp(logic, type)) return logic.never;
      const supply = isDealt ? zombiesCome(logic) : logic.conceivably;
      return slaying(logic, { type: type.id }, count, NOWHERE, logic.all([gate, supply]));
    });
  return [...standing, ...[...summoned, ...drawn].map((fact) => ({ fact, times: Infinity }))];
}

/** So many of these zombies have been killed. */
export function killed(logic: Logic, names: Zombies, count: number): Fact {
  const need = { kind: 'zombies', name: listOf(names).join(), amount: count } as const;
  return logic.define(`killed ${count} ${names}`, need, () => {
    const lacking = count - logic.observe((scene) => Math.min(count, countKills(scene, names)));
    if (lacking <= 0) return [logic.always];
    return [logic.atLeast(lacking, killingsOf(logic, names, lacking, logic.always))];
  });
}

/** At most so many of these zombies are left. */
export function thinned(
  logic: Logic,
  which: { zombie?: Zombies | undefined; in?: Place | undefined },
  most: number,
): Fact {
  const { scene, outline } = logic;
  const surplus = logic.observe((now) => Math.max(0, totalOf(squadsOf(now, which)) - most));
  const removals = outline.sites('remove-zombies').map((site) => happens(logic, site));
  const gone = squadsOf(scene, which).map((squad) => {
    const mayChange = [...scene.plan.catalog.zombies.values()].some(
      ({ converts }) => converts?.[squad.type],
    );
    const ways = [
      slaying(logic, squad, squad.count, squad.zone, logic.always),
      logic.playable(logic.any(removals)),
      // Zombies wander off, turn into others, or go with their Guillotine.
      which.in || mayChange || scene.zombieType(squad.type).traits.includes('guillotined')
        ? logic.conceivably
        : logic.never,
    ];
    const need = { kind: 'zombies', name: squad.figure ?? squad.type, zone: squad.zone } as const;
    return { fact: logic.about(need, logic.any(ways)), times: squad.count };
  });
  const enough = logic.atLeast(surplus, gone);
  return outline.has('spawn') ? logic.playable(enough) : enough;
}

/** A ranged attack on one of these zones. What can be seen can be walked to, bar barricades. */
export function shooting(
  logic: Logic,
  zones: readonly ZoneId[],
  weapons: readonly CardId[],
  gate: Fact,
): Fact {
  const armed = logic.all([gate, armedWith(logic, weapons)]);
  const shots = zones.map((zone) =>
    doneIn(logic, [zone], { kind: 'shoot', cards: weapons }, armed),
  );
  const needsNoWay = logic.outline.standing('fixed-weapon').length > 0 || logic.traps.size > 0;
  return logic.any([
    logic.playable(logic.any(shots)),
    needsNoWay ? logic.conceivable(gate) : logic.never,
  ]);
}

/** One of these zones burns. */
export function burning(logic: Logic, zones: readonly ZoneId[], gate: Fact): Fact {
  const torches = cardsThat(logic, 'burn', (card) =>
    Boolean(card.ranged?.burns ?? card.melee?.burns),
  );
  const fires = logic.outline.sites('burn').map((site) => logic.after(gate, happens(logic, site)));
  return logic.any([shooting(logic, zones, torches, gate), logic.playable(logic.any(fires))]);
}
