import { without } from '../../../kernel/piles.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId } from '../../model/table.ts';
import { HARMLESS, type Item, type ItemIndex, type Rating } from './items.ts';

/** What equipment is worth, in points of its own. None of it belongs to a mission. */
export const WORTHS = {
  // For the square root of the hits in an action.
  rangedWeapon: 8,
  meleeWeapon: 5,
  meleeAgainstBulletProof: 8.5,
  heavyWeapon: 4,
  crushingWeapon: 10,
  /** For each hit of the best weapon in hand. */
  bestWeapon: 3,
  /** The share of its worth that a weapon keeps in reserve. */
  spareWeapon: 0.08,

  fire: 13,
  firePart: 4.5,
  fireInHand: 0.5,
  accessory: 0.7,
  flashlight: 3,
  skillCard: 3,
  shield: 7,
  missionCard: 20,

  // Being able to open doors, by how many others can.
  lastOpener: 25,
  secondOpener: 6,
  spareOpener: 1.5,
  /** The share of that which comes from having the card in hand. */
  openerInHand: 0.12,
};

interface Hands {
  readonly items: readonly Item[];
  readonly worth: number;
}

function addsToSearches({ card }: Item): boolean {
  return card.abilities.some(
    (each) => 'search-cards' in each || ('skill' in each && each.skill.startsWith('search')),
  );
}

/** Says what cards are worth to the team. */
export class CardWorth {
  readonly itemIndex: ItemIndex;
  #wanted: ReadonlySet<CardId> = new Set();
  readonly #scene: Scene;
  #alone: (number | undefined)[] = [];
  readonly #melee: number;
  readonly #ranged: number;

  /** The scene serves only to look cards and zombies up. */
  constructor(itemIndex: ItemIndex, scene: Scene) {
    this.itemIndex = itemIndex;
    this.#scene = scene;
    const types = [...scene.plan.catalog.zombies.keys()];
    const needsBlades = types.some((type) =>
      scene.ban('kill', { type, figure: undefined, by: 'ranged' }),
    );
    this.#melee = needsBlades ? WORTHS.meleeAgainstBulletProof : WORTHS.meleeWeapon;
    this.#ranged = WORTHS.rangedWeapon;
  }

  /** The cards that the mission asks for. */
  get wanted(): ReadonlySet<CardId> {
    return this.#wanted;
  }

  set wanted(cards: ReadonlySet<CardId>) {
    this.#wanted = cards;
    this.#alone = [];
  }

  /** An inventory at its best, with no limit on its size. `opener` is the worth of opening doors. */
  worth(cards: readonly Item[], opener: number): number {
    const items = this.#combined(cards);
    let worth = this.#bestHands(items, opener);
    let opens = false;
    for (const item of items) {
      worth += this.#alone[item.index] ?? this.#worthAlone(item);
      opens ||= item.opensDoors;
      if (item.fuel !== undefined && items.some(({ id }) => id === item.fuel)) worth += WORTHS.fire;
    }
    return opens ? worth + opener : worth;
  }

  /** The same, once what there is no room for has been discarded. */
  worthWithin(items: readonly Item[], slots: number, opener: number): number {
    const combined = this.#combined(items);
    const spare = combined.length > slots && this.leastUseful(combined, opener);
    return spare
      ? this.worthWithin(without(combined, spare), slots, opener)
      : this.worth(combined, opener);
  }

  leastUseful(items: readonly Item[], opener: number): Item | undefined {
    let least: Item | undefined;
    let best = -Infinity;
    for (const item of items) {
      const rest = this.worth(without(items, item), opener);
      if (rest > best) [least, best] = [item, rest];
    }
    return least;
  }

  /** The best two cards to hold, with `needed` among them if it is given. */
  bestHands(items: readonly Item[], opener: number, needed?: Item): Hands {
    let best: Hands = { items: items.slice(0, 2), worth: -1 };
    items.forEach((first, index) => {
      for (const second of items.slice(index + 1)) {
        if (needed && first !== needed && second !== needed) continue;
        const worth = this.worthInHand(first, second, items, opener);
        if (worth > best.worth) best = { items: [first, second], worth };
      }
    });
    return best;
  }

  worthInHand(a: Item, b: Item | undefined, items: readonly Item[], opener: number): number {
    const one = this.#rating(a, a === b, items);
    const two = b && b !== a ? this.#rating(b, false, items) : HARMLESS;
    const melee = Math.max(one.melee, two.melee);
    const ranged = Math.max(one.ranged, two.ranged);
    const best = Math.max(melee, ranged);
    return (
      melee * this.#melee +
      ranged * this.#ranged +
      best * best * WORTHS.bestWeapon +
      Math.max(one.heavy, two.heavy) * WORTHS.heavyWeapon +
      Math.max(one.crushing, two.crushing) * WORTHS.crushingWeapon +
      (a.opensDoors || b?.opensDoors ? opener * WORTHS.openerInHand : 0) +
      (a.fuel || b?.fuel ? WORTHS.fireInHand : 0)
    );
  }

  /** Whether making a card would use up nothing that the mission asks for. */
  mayMake({ card }: Item): boolean {
    return !card['made-from']?.some((part) => this.wanted.has(part)) || this.wanted.has(card.id);
  }

  #rating(item: Item, isPair: boolean, items: readonly Item[]): Rating {
    return item.isWeapon ? this.itemIndex.rating(this.#scene, item, isPair, items) : HARMLESS;
  }

  #bestHands(items: readonly Item[], opener: number): number {
    let best = 0;
    for (let first = 0; first < items.length; first++) {
      const a = items[first];
      if (!a?.isWeapon) continue;
      if (best === 0) best = this.worthInHand(a, undefined, items, opener);
      for (let second = first + 1; second < items.length; second++) {
        const b = items[second];
        if (b?.isWeapon) best = Math.max(best, this.worthInHand(a, b, items, opener));
      }
    }
    return best;
  }

  #combined(items: readonly Item[]): readonly Item[] {
    for (const { made, parts } of this.itemIndex.recipes) {
      const [first, second] = parts;
      if (!first || !second || !items.includes(first) || !items.includes(second)) continue;
      if (first === second || !this.mayMake(made)) continue;
      return this.#combined([...without(without(items, first), second), made]);
    }
    return items;
  }

  /** What a card is worth whatever it is carried with: as a spare, a part or a tool. */
  #worthAlone(item: Item): number {
    const { card } = item;
    const makes = this.itemIndex.recipes.filter(({ parts }) => parts.includes(item));
    const worth =
      (this.#wanted.has(item.id) ? WORTHS.missionCard : 0) +
      (item.isWeapon ? WORTHS.spareWeapon * this.worthInHand(item, undefined, [], 0) : 0) +
      (makes.some(({ made }) => made.fuel) ? WORTHS.firePart : 0) +
      (item.fuel ? WORTHS.firePart : 0) +
      (makes.length + item.bonuses.length > 0 ? WORTHS.accessory : 0) +
      (addsToSearches(item) ? WORTHS.flashlight : 0) +
      (card.cancels === 'wound' && card.works !== 'in-hand' ? WORTHS.shield : 0) +
      (!item.isWeapon && (card.cancels || card['discard-for']) ? WORTHS.accessory : 0) +
      (card.abilities.some((each) => 'skill' in each) && !item.isWeapon ? WORTHS.skillCard : 0);
    this.#alone[item.index] = worth;
    return worth;
  }
}
