import { MAIN_PILE } from '@shamble/schema';
import { without } from '../../../kernel/piles.ts';
import { slotsOf } from '../../core/survivors/inventory.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import type { CardWorth } from './card-worth.ts';
import { WORTHS as W } from './card-worth.ts';
import type { Item } from './items.ts';
import { bestDeal, type Deal, type Inventory } from './trading.ts';

/** A survivor's cards, and what has been worked out about them. It lasts until they change. */
export interface Kit extends Inventory {
  readonly hands: readonly CardId[];
  readonly reserve: readonly CardId[];
  readonly wounds: number;
  readonly opens: boolean;
  /** The worth of its weapons alone. */
  readonly strength: number;
  readonly worth: number;
  /** What one more card would add, by the card's index. */
  readonly gains: (number | undefined)[];
  /** What it would lose with each of its `items`. */
  readonly losses: readonly number[];
  /** How many of its cards the mission asks for. */
  readonly wanted: number;
  readonly deals: Map<Kit, Deal>;
  readonly draws: Map<Pile, number>;
}

/** The cards that may still lie in a pile, going by those that can be seen elsewhere. */
export type Pile = ReadonlyMap<Item, number>;

const NO_DEAL: Deal = { gain: 0, passes: [] };
/** A trade is worked out only if passing one card would gain so much. */
const PROMISING = 1.5;

/** Keeps track of who holds what, and of what a search or a trade would bring. */
export class Inventories {
  readonly cardWorth: CardWorth;
  readonly #kits = new Map<string, Kit>();

  constructor(cardWorth: CardWorth) {
    this.cardWorth = cardWorth;
  }

  want(cards: ReadonlySet<CardId>): void {
    const { wanted } = this.cardWorth;
    if (wanted.size === cards.size && [...cards].every((card) => wanted.has(card))) return;
    this.cardWorth.wanted = cards;
    this.#kits.clear();
  }

  kitOf(scene: Scene, survivor: Survivor): Kit {
    const { id, hands, reserve, wounds } = survivor;
    const known = this.#kits.get(id);
    if (known?.hands === hands && known.reserve === reserve && known.wounds === wounds)
      return known;
    const { cardWorth } = this;
    const items = cardWorth.itemIndex.items(cardsOf(survivor));
    const arms = items.filter((item) => item.isWeapon || item.bonuses.length > 0);
    const worth = cardWorth.worth(items, W.spareOpener);
    const kit = {
      hands,
      reserve,
      wounds,
      items,
      slots: slotsOf(scene, survivor),
      opens: items.some((item) => item.opensDoors),
      strength: cardWorth.worth(arms, 0),
      worth,
      gains: [],
      losses: items.map((item) => worth - cardWorth.worth(without(items, item), W.spareOpener)),
      wanted: items.filter((item) => cardWorth.wanted.has(item.id)).length,
      deals: new Map(),
      draws: new Map(),
    };
    this.#kits.set(id, kit);
    return kit;
  }

  /** The worth of a survivor's being able to open doors, which is the greater the fewer others can. */
  openerWorth(scene: Scene, survivor: Survivor): number {
    let others = 0;
    for (const other of scene.table.survivors) {
      if (other !== survivor && other.status === 'standing' && this.kitOf(scene, other).opens)
        others++;
    }
    return [W.lastOpener, W.secondOpener][others] ?? W.spareOpener;
  }

  deal(own: Kit, other: Kit): Deal {
    let deal = own.deals.get(other);
    if (!deal) {
      const isPromising = this.#hasGiftFor(own, other) || this.#hasGiftFor(other, own);
      deal = isPromising ? bestDeal(this.cardWorth, own, other) : NO_DEAL;
      own.deals.set(other, deal);
    }
    return deal;
  }

  gainFrom(kit: Kit, item: Item): number {
    let gain = kit.gains[item.index];
    if (gain === undefined) {
      gain = this.cardWorth.worth([...kit.items, item], W.spareOpener) - kit.worth;
      kit.gains[item.index] = gain;
    }
    return gain;
  }

  /** What a card from a pile would add to a kit, on average. */
  gainFromDraw(pile: Pile, kit: Kit): number {
    const known = kit.draws.get(pile);
    if (known !== undefined) return known;
    let [sum, cards] = [0, 0];
    for (const [item, copies] of pile) {
      if (copies <= 0) continue;
      sum += this.gainFrom(kit, item) * copies;
      cards += copies;
    }
    const gain = cards === 0 ? 0 : sum / cards;
    kit.draws.set(pile, gain);
    return gain;
  }

  pile({ plan, table }: Scene, name: string = MAIN_PILE): Pile {
    const { itemIndex } = this.cardWorth;
    const pile = new Map<Item, number>();
    const count = (ids: readonly CardId[], by: number): void => {
      for (const id of ids) {
        const item = itemIndex.item(id);
        if (by > 0 || pile.has(item)) pile.set(item, (pile.get(item) ?? 0) + by);
      }
    };
    count(plan.equipment[name] ?? [], 1);
    for (const { hands, reserve } of table.survivors) count([...hands, ...reserve], -1);
    const isSpent = table.discards.length >= [...pile.values()].reduce((a, b) => a + b, 0);
    if (!isSpent) count(table.discards, -1);
    return pile;
  }

  #hasGiftFor(giver: Kit, taker: Kit): boolean {
    return giver.items.some(
      (item, index) => this.gainFrom(taker, item) - (giver.losses[index] ?? 0) > PROMISING,
    );
  }
}
