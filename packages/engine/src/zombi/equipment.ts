import type { RuleId } from '../kernel/contract.ts';
import { isWeapon } from './cards.ts';
import { killIfSpent } from './damage.ts';
import type { ZombiScene } from './scene.ts';
import type { Step } from './types.ts';
import type { Ref, Thing } from './world.ts';
import { removeFromPlay } from './zones.ts';

const HANDS = 2;
const ALLY_SLOTS = 2;

/** The slots that equipment takes on an Ally, which is also its weight in a trade. */
export function bulkOf(scene: ZombiScene, things: readonly Thing[]): number {
  return things.reduce((sum, thing) => sum + Math.max(1, scene.card(thing).hands), 0);
}

/** The cards that together break one of a figure's limits, if any do. */
function overLimit(scene: ZombiScene, holder: Thing): Thing[] {
  const equipment = scene.equipmentOf(holder);
  const armor = equipment.filter((thing) => scene.card(thing).type === 'armor');
  if (armor.length > 1) return armor;
  const weapons = equipment.filter((thing) => isWeapon(scene.card(thing)));
  if (bulkOf(scene, weapons) > HANDS) return weapons;
  const isAlly = scene.card(holder).type === 'ally';
  return isAlly && bulkOf(scene, equipment) > ALLY_SLOTS ? equipment : [];
}

/** The cards of which one must go to make room. Those to `keep` go only if no other can. */
export function droppable(scene: ZombiScene, holder: Ref, keep: readonly Ref[]): Thing[] {
  const figure = scene.find(holder);
  const excess = figure ? overLimit(scene, figure) : [];
  const old = excess.filter(({ ref }) => !keep.includes(ref));
  return old.length > 0 ? old : excess;
}

export function load({ play }: Step, ammo: Thing, weapon: Thing): void {
  ammo.on = weapon.ref;
  play.emit({ kind: 'loaded', rule: 'ammunition', weapon: weapon.ref, ammo: ammo.ref });
}

/** Discards a card that is no figure. A weapon's ammunition stays with its owner, as a spare. */
export function discardThing(step: Step, thing: Thing, rule: RuleId): void {
  const { play, scene } = step;
  const holder = scene.find(thing.on);
  const ammo = isWeapon(scene.card(thing)) ? scene.ammoIn(thing) : undefined;
  if (ammo) ammo.on = scene.characterOf(thing.owner)?.ref ?? ammo.on;
  removeFromPlay(step, thing);
  play.emit({ kind: 'left-play', rule, card: thing.ref });
  if (holder && scene.card(thing).type === 'enhancement') killIfSpent(step, holder);
}
