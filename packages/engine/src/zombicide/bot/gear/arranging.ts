import { without } from '../../../kernel/piles.ts';
import type { Answer } from '../../model/protocol.ts';
import type { Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import type { Quartermaster } from './quartermaster.ts';

/** The card, among some, that a survivor can best do without. */
export function cardToLose(stores: Quartermaster, scene: Scene, survivor: Survivor): Answer {
  const { items } = stores.kitOf(scene, survivor);
  const spare = stores.appraiser.leastUseful(items, stores.openerWorth(scene, survivor));
  return { kind: 'discard', card: spare?.id ?? '' };
}

/** What taking the best cards in hand would gain. */
export function gainFromTidying(stores: Quartermaster, scene: Scene, survivor: Survivor): number {
  const { appraiser } = stores;
  const { items } = stores.kitOf(scene, survivor);
  const [first, second] = items;
  if (!first || survivor.reserve.length === 0 || survivor.hands.length < 2) return 0;
  const opener = stores.openerWorth(scene, survivor);
  return (
    appraiser.bestHands(items, opener).worth - appraiser.worthInHand(first, second, items, opener)
  );
}

export function combination(stores: Quartermaster, options: readonly Answer[]): Answer | undefined {
  const { appraiser } = stores;
  return options.find(
    (option) => option.kind === 'combine' && appraiser.mayMake(appraiser.armoury.item(option.into)),
  );
}

/** The next step towards the best inventory, with `needed` in hand if it is given. */
export function nextArrangement(
  stores: Quartermaster,
  scene: Scene,
  survivor: Survivor,
  options: readonly Answer[],
  needed?: CardId,
): Answer {
  const combining = combination(stores, options);
  if (combining) return combining;
  if (!options.some(({ kind }) => kind === 'done')) return cardToLose(stores, scene, survivor);
  if (survivor.reserve.length === 0 || survivor.hands.length !== 2) return { kind: 'done' };

  const { items } = stores.kitOf(scene, survivor);
  const opener = stores.openerWorth(scene, survivor);
  const wanted = items.find(({ id }) => id === needed);
  const best = stores.appraiser.bestHands(items, opener, wanted).items.map(({ id }) => id);
  const [card] = survivor.hands.reduce(without, best);
  const [instead] = best.reduce(without, [...survivor.hands]);
  return card && instead ? { kind: 'hold', card, instead } : { kind: 'done' };
}
