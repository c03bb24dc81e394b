import { without } from '../../../kernel/piles.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import type { Inventories } from './inventories.ts';

/** The card, among some, that a survivor can best do without. */
export function cardToLose(inventories: Inventories, scene: Scene, survivor: Survivor): Answer {
  const { items } = inventories.kitOf(scene, survivor);
  const spare = inventories.cardWorth.leastUseful(items, inventories.openerWorth(scene, survivor));
  return { kind: 'discard', card: spare?.id ?? '' };
}

/** What taking the best cards in hand would gain. */
export function gainFromTidying(
  inventories: Inventories,
  scene: Scene,
  survivor: Survivor,
): number {
  const { cardWorth } = inventories;
  const { items } = inventories.kitOf(scene, survivor);
  const [first, second] = items;
  if (!first || survivor.reserve.length === 0 || survivor.hands.length < 2) return 0;
  const opener = inventories.openerWorth(scene, survivor);
  return (
    cardWorth.bestHands(items, opener).worth - cardWorth.worthInHand(first, second, items, opener)
  );
}

export function combination(
  inventories: Inventories,
  options: readonly Answer[],
): Answer | undefined {
  const { cardWorth } = inventories;
  return options.find(
    (option) =>
      option.kind === 'combine' && cardWorth.mayMake(cardWorth.itemIndex.item(option.into)),
  );
}

/** The next step towards the best inventory, with `needed` in hand if it is given. */
export function nextArrangement(
  inventories: Inventories,
  scene: Scene,
  survivor: Survivor,
  options: readonly Answer[],
  needed?: CardId,
): Answer {
  const combining = combination(inventories, options);
  if (combining) return combining;
  if (!options.some(({ kind }) => kind === 'done')) return cardToLose(inventories, scene, survivor);
  if (survivor.reserve.length === 0 || survivor.hands.length !== 2) return { kind: 'done' };

  const { items } = inventories.kitOf(scene, survivor);
  const opener = inventories.openerWorth(scene, survivor);
  const wanted = items.find(({ id }) => id === needed);
  const best = inventories.cardWorth.bestHands(items, opener, wanted).items.map(({ id }) => id);
  const [card] = survivor.hands.reduce(without, best);
  const [instead] = best.reduce(without, [...survivor.hands]);
  return card && instead ? { kind: 'hold', card, instead } : { kind: 'done' };
}
