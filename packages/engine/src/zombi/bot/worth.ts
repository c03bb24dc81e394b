import type { ZombiFacts } from '@shamble/schema';
import type { Seat } from '../../kernel/contract.ts';
import { isWeapon, sideOf } from '../cards.ts';
import { canAdvance, openGoals } from '../goals.ts';
import type { ZombiScene } from '../scene.ts';
import { type Thing, ZOMBIE_SEAT } from '../world.ts';

// The bot's unit of worth is about one point of damage, dealt or prevented.

export const CARD_IN_HAND = 0.8;
export const ACTION = 3;
const CHARACTER = 14;
/** Damage that does not kill is worth less than its share of the figure. */
const WOUNDING = 0.6;

/** Zombies matter more while they carry one of their side's goals forward. */
function zombieGoalThreat(scene: ZombiScene): number {
  return openGoals(scene, 'zombie')
    .filter((goal) => canAdvance(scene, goal, ZOMBIE_SEAT))
    .reduce((sum, goal) => sum + 3 / Math.max(1, scene.stepsOf(goal) - goal.progress), 0);
}

/** What a figure is worth to its own side. */
export function figureWorth(scene: ZombiScene, figure: Thing): number {
  const card = scene.card(figure);
  if (card.type === 'character') return CHARACTER;
  const worth = 1 + 2 * scene.rating(figure, 'damage') + scene.on(figure).length;
  return card.type === 'zombie' ? worth + zombieGoalThreat(scene) : worth;
}

/** 1 for a card of the seat's own side, and -1 for an enemy's. */
export function stake(seat: Seat, thing: Thing): number {
  return sideOf(thing.owner) === sideOf(seat) ? 1 : -1;
}

/** What a figure's side loses by this much damage, after armour. */
export function harm(scene: ZombiScene, figure: Thing, damage: number): number {
  const health = scene.health(figure);
  return figureWorth(scene, figure) * (damage >= health ? 1 : (WOUNDING * damage) / health);
}

/** What a piece of equipment is worth on a figure, or would be. */
export function gearWorth(
  scene: ZombiScene,
  card: ZombiFacts,
  holder: Thing,
  isFed: boolean,
): number {
  if (!isWeapon(card)) return 1 + 2 * card.armor + card.rules.length;
  const gain = card.type === 'gun' ? card.damage - scene.card(holder).damage : card.damage;
  return (gain + 0.3 * card.rules.length) * (card.ammo === undefined || isFed ? 1 : 0.1);
}

export function heldWorth(scene: ZombiScene, thing: Thing): number {
  const holder = scene.figureOf(thing) ?? thing;
  return gearWorth(scene, scene.card(thing), holder, scene.ammoIn(thing) !== undefined);
}
