import {
  isZombiCardNamed,
  isZombiEquipment,
  type ZombiCardType,
  type ZombiFacts,
  type ZombiSide,
} from '@shamble/schema';
import type { Seat } from '../kernel/contract.ts';
import { cardOf, isFigure, isWeapon, type Kit } from './cards.ts';
import type { Ref, Thing, ZombiTable } from './world.ts';

/** Answers questions about the cards that lie face up, for the rules, the bot and the narrator. */
export class ZombiScene {
  readonly kit: Kit;
  readonly table: ZombiTable;

  constructor(kit: Kit, table: ZombiTable) {
    this.kit = kit;
    this.table = table;
  }

  card(thing: Thing): ZombiFacts {
    return cardOf(this.kit, thing.card);
  }

  find(ref: Ref | null | undefined): Thing | undefined {
    return this.table.things.find((thing) => thing.ref === ref);
  }

  /** A card that the rules know to be in play. */
  get(ref: Ref): Thing {
    const thing = this.find(ref);
    if (!thing) throw new RangeError(`${ref} is not in play`);
    return thing;
  }

  is(thing: Thing, name: string): boolean {
    return isZombiCardNamed(this.card(thing), name);
  }

  all(...types: ZombiCardType[]): Thing[] {
    return this.table.things.filter((thing) => types.includes(this.card(thing).type));
  }

  ofSide(side: ZombiSide): Thing[] {
    return this.table.things.filter((thing) => this.card(thing).side === side);
  }

  /** The seats of the humans who are still alive, in order. */
  living(): Seat[] {
    return this.all('character').map((character) => character.owner);
  }

  characterOf(seat: Seat): Thing | undefined {
    return this.all('character').find((character) => character.owner === seat);
  }

  alliesOf(seat: Seat): Thing[] {
    return this.all('ally').filter((ally) => ally.owner === seat);
  }

  on(holder: Thing): Thing[] {
    return this.table.things.filter((thing) => thing.on === holder.ref);
  }

  /** The cards on a card, and those on them. */
  carriedBy(holder: Thing): Thing[] {
    return this.on(holder).flatMap((thing) => [thing, ...this.carriedBy(thing)]);
  }

  equipmentOf(holder: Thing): Thing[] {
    return this.on(holder).filter((thing) => isZombiEquipment(this.card(thing)));
  }

  /** The figure that a card is, or lies on. */
  figureOf(thing: Thing): Thing | undefined {
    if (isFigure(this.card(thing))) return thing;
    const below = this.find(thing.on);
    return below && this.figureOf(below);
  }

  ammoIn(weapon: Thing): Thing | undefined {
    return this.on(weapon)[0];
  }

  /** Whether ammunition can go into this card now. */
  takes(weapon: Thing, ammo: ZombiFacts): boolean {
    const wanted = this.card(weapon).ammo;
    const fits = wanted !== undefined && ammo.type === 'ammo' && isZombiCardNamed(ammo, wanted);
    return fits && !this.ammoIn(weapon);
  }

  readyWeaponsOf(holder: Thing): Thing[] {
    return this.on(holder).filter((thing) => {
      const card = this.card(thing);
      return isWeapon(card) && (card.ammo === undefined || this.ammoIn(thing) !== undefined);
    });
  }

  /** A figure's rating, with its Enhancement or Armour. */
  rating(figure: Thing, rating: 'wounds' | 'damage' | 'armor'): number {
    return this.on(figure)
      .map((thing) => this.card(thing))
      .filter(({ type }) => type === 'enhancement' || type === 'armor')
      .reduce((sum, card) => sum + card[rating], this.card(figure)[rating]);
  }

  /** The damage that would kill a figure now. */
  health(figure: Thing): number {
    return this.rating(figure, 'wounds') - figure.damage;
  }

  /** The damage of an attack before boosts and armour. */
  strength(attacker: Thing, weapon: Thing | undefined): number {
    const card = weapon && this.card(weapon);
    if (card?.type === 'gun') return card.damage;
    return this.rating(attacker, 'damage') + (card?.damage ?? 0);
  }

  afterArmor(target: Thing, damage: number): number {
    if (damage <= 0) return 0;
    return Math.max(damage - this.rating(target, 'armor'), this.kit.setup['minimum-hit']);
  }

  /** The steps that complete a card's goal, or 0 if it has none. */
  stepsOf(thing: Thing): number {
    const { goal } = this.card(thing);
    return goal ? goal.steps + goal['per-human'] * this.table.humans : 0;
  }
}
