import type { RuleId } from '../kernel/contract.ts';
import { distinct } from '../kernel/piles.ts';
import { isWeapon } from './cards.ts';
import { rulesAt } from './conditions.ts';
import { hurt } from './damage.ts';
import { discardThing } from './equipment.ts';
import type { ZombiScene } from './scene.ts';
import { type Answer, asking, type Of, type Step } from './types.ts';
import type { Ref, Thing } from './world.ts';

/** The attacker and its cards, but for the weapons and ammunition that it does not use. */
function attackingCards(scene: ZombiScene, attacker: Thing, weapon: Ref | undefined): Thing[] {
  const takesPart = (thing: Thing): boolean => {
    const card = scene.card(thing);
    if (isWeapon(card)) return thing.ref === weapon;
    return card.type !== 'ammo' || thing.on === weapon;
  };
  return [attacker, ...scene.carriedBy(attacker).filter(takesPart)];
}

export function declareAttack(step: Step, answer: Of<Answer, 'attack'>, rule: RuleId): void {
  const { play, world, scene } = step;
  const { by, target, weapon } = answer;
  const attacker = scene.get(by);
  const defender = scene.get(target);
  const ammo = weapon === undefined ? undefined : scene.ammoIn(scene.get(weapon));
  if (ammo) ammo.counters++;
  world.attack = {
    by,
    target,
    weapon,
    attackingSeat: attacker.owner,
    defendingSeat: defender.owner,
    boost: 0,
    cancelled: false,
  };
  play.emit({ kind: 'attacked', rule, by, target, weapon });
  play.schedule(
    ...rulesAt(scene, 'attacks', attackingCards(scene, attacker, weapon)),
    ...rulesAt(scene, 'attacked', [defender, ...scene.carriedBy(defender)]),
    ...distinct([attacker.owner, defender.owner]).map((seat) => asking({ kind: 'combat', seat })),
    { kind: 'strike' },
    { kind: 'end-attack', ammo: ammo?.ref ?? null },
  );
}

function damageRule(scene: ZombiScene, attacker: Thing, weapon: Thing | undefined): RuleId {
  if (scene.card(attacker).type === 'zombie') return 'attack-phase';
  return weapon && scene.card(weapon).type === 'gun' ? 'guns' : 'melee';
}

export function strike(step: Step): void {
  const { play, world, scene } = step;
  const { attack } = world;
  const attacker = scene.find(attack?.by);
  const defender = scene.find(attack?.target);
  if (!attack || !attacker || !defender) return;
  const weapon = scene.find(attack.weapon);
  if (attack.cancelled || (attack.weapon !== undefined && !weapon)) {
    play.emit({ kind: 'missed', rule: 'combat-actions', by: attack.by });
    return;
  }
  const damage = Math.max(0, scene.strength(attacker, weapon) + attack.boost);
  const dealt = hurt(step, defender, { damage, rule: damageRule(scene, attacker, weapon) });
  const cards = attackingCards(scene, attacker, attack.weapon);
  if (dealt > 0) play.schedule(...rulesAt(scene, 'hits', cards));
  if (!scene.find(defender.ref)) play.schedule(...rulesAt(scene, 'kills', cards));
}

export function endAttack(step: Step, fired: Ref | null): void {
  const ammo = step.scene.find(fired);
  step.world.attack = null;
  if (ammo && ammo.counters >= step.scene.card(ammo).shots) discardThing(step, ammo, 'ammunition');
}
