import { type EquipmentCard, listOf } from '@shamble/schema';
import { attacksWith } from '../../core/combat/attacks.ts';
import { isCardNamed, type Plan } from '../../model/plan.ts';
import { type Bonus, traitsOfWeapon, worksFrom } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId } from '../../model/table.ts';
import { hitsPerAction } from './hits.ts';

/** What a weapon, or a dual pair, does in an action. The figures are square roots of hits. */
export interface Rating {
  readonly melee: number;
  readonly ranged: number;
  /** With damage 2 or more. */
  readonly heavy: number;
  /** With damage 3 or more. */
  readonly crushing: number;
}

export const HARMLESS: Rating = { melee: 0, ranged: 0, heavy: 0, crushing: 0 };

/** An equipment card, read once. */
export interface Item {
  readonly id: CardId;
  readonly index: number;
  readonly card: EquipmentCard;
  /** It rolls dice, whoever holds it. */
  readonly isWeapon: boolean;
  readonly opensDoors: boolean;
  /** What a weapon that burns uses up. */
  readonly fuel: CardId | undefined;
  /** What it adds to attacks from anywhere in the inventory. */
  readonly bonuses: readonly Bonus[];
  /** By the index of each card that improves it: a number that, summed over an inventory, is a key to `ratings`. */
  readonly codes: number[];
  readonly ratings: (Rating | undefined)[];
}

interface Recipe {
  readonly made: Item;
  readonly parts: readonly Item[];
}

/** More copies of one card than an inventory holds. */
const COPIES = 8;
const WORTH_OF_A_ZONE_OF_RANGE = 0.2;

/** The cards of one game. It holds nothing of any state, so all its bots share it. */
export class ItemIndex {
  readonly recipes: readonly Recipe[];
  readonly #items = new Map<CardId, Item>();

  constructor({ catalog }: Plan) {
    for (const card of catalog.cards.values()) {
      const abilities = worksFrom(card) === 'anywhere' ? card.abilities : [];
      const bonuses = abilities.flatMap((each) =>
        'attack' in each ? [{ bonus: each.attack, card: card.id }] : [],
      );
      const burns = card.ranged?.burns ?? false;
      this.#items.set(card.id, {
        id: card.id,
        index: this.#items.size,
        card,
        isWeapon: Boolean(card.melee ?? card.ranged) && !burns && !card.ultrared,
        opensDoors: card['opens-doors'] !== undefined && !card.ultrared,
        fuel: burns ? (card.ranged?.['uses-up'] ?? card.id) : undefined,
        bonuses,
        codes: [],
        ratings: [],
      });
    }
    const items = [...this.#items.values()];
    for (const weapon of items) {
      let code = 2;
      for (const { bonuses } of weapon.isWeapon ? items : []) {
        const helps = bonuses.some(({ bonus }) =>
          listOf(bonus.with ?? 'any').some((name) => isCardNamed(weapon.card, name)),
        );
        weapon.codes.push(helps ? code : 0);
        if (helps) code *= COPIES;
      }
    }
    this.recipes = items.flatMap((made) => {
      const parts = made.card['made-from'];
      return parts ? [{ made, parts: this.items(parts) }] : [];
    });
  }

  item(id: CardId): Item {
    const item = this.#items.get(id);
    if (!item) throw new RangeError(`There is no card ${id}`);
    return item;
  }

  items(ids: readonly CardId[]): Item[] {
    return ids.map((id) => this.item(id));
  }

  /** Rates a weapon with the bonuses of an inventory, leaving its holder's skills aside. */
  rating(scene: Scene, weapon: Item, isPair: boolean, inventory: readonly Item[]): Rating {
    let key = isPair ? 1 : 0;
    for (const item of inventory) key += weapon.codes[item.index] ?? 0;
    let rating = weapon.ratings[key];
    if (!rating) {
      rating = rate(scene, weapon, isPair ? 2 : 1, inventory);
      weapon.ratings[key] = rating;
    }
    return rating;
  }
}

function rate(scene: Scene, { card }: Item, copies: number, inventory: readonly Item[]): Rating {
  const bonuses = inventory.flatMap((item) => item.bonuses);
  const profile = { ...traitsOfWeapon(scene, card), bonuses, inHand: [] };
  const rating = { ...HARMLESS };
  for (const attack of attacksWith(scene, profile, card, copies)) {
    const { kind, damage, minRange, maxRange, weapon } = attack;
    // An All-Out die can break the weapon, so it is not rolled every time.
    const fixedDice = Math.ceil(((weapon['all-out'] ?? 0) * copies) / 3);
    const reach = 1 + WORTH_OF_A_ZONE_OF_RANGE * Math.max(0, maxRange - 1 - minRange / 2);
    const strength = Math.sqrt(hitsPerAction({ ...attack, fixedDice }) * reach);
    rating[kind] = Math.max(rating[kind], strength);
    if (damage >= 2) rating.heavy = Math.max(rating.heavy, strength);
    if (damage >= 3) rating.crushing = Math.max(rating.crushing, strength);
  }
  return rating;
}
