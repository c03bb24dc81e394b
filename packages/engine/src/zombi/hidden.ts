import type { Chance } from '../kernel/chance.ts';
import type { Viewer } from '../kernel/contract.ts';
import { cardOf, isPlayedWhenDrawn, type Kit, pileOf } from './cards.ts';
import type { ZombiEvent } from './types.ts';
import { byPile, piles, type World, type ZombiView } from './world.ts';

export function viewOf(world: World, viewer: Viewer): ZombiView {
  const { piles: faceDown, hands, entered: _, ...table } = world;
  return {
    ...table,
    pileSizes: byPile((pile) => faceDown[pile].length),
    handSizes: hands.map((hand) => hand.length),
    hand: viewer === 'onlooker' ? [] : (hands[viewer] ?? []),
  };
}

export function redact(event: ZombiEvent, viewer: Viewer): ZombiEvent {
  if (event.kind === 'drew' && event.seat !== viewer) {
    const { card: _, ...seen } = event;
    return seen;
  }
  if (event.kind === 'hand-seen' && event.seat !== viewer) {
    const { cards: _, ...seen } = event;
    return seen;
  }
  return event;
}

/** Everyone sees which pile a card is drawn from, so each hand keeps its share of each pile. */
export function redeal(kit: Kit, world: World, viewer: Viewer, chance: Chance): void {
  const hands = world.hands.filter((_, seat) => seat !== viewer);
  for (const pile of piles) {
    const places = hands.flatMap((hand) =>
      hand.flatMap((id, at) => (pileOf(cardOf(kit, id)) === pile ? [{ hand, at, id }] : [])),
    );
    const unseen = [...world.piles[pile], ...places.map(({ id }) => id)].sort();
    const left: string[] = [];
    for (const id of chance.shuffled('redeal', unseen)) {
      const place = isPlayedWhenDrawn(cardOf(kit, id)) ? undefined : places.pop();
      if (place) place.hand[place.at] = id;
      else left.push(id);
    }
    world.piles[pile] = chance.shuffled('redeal', left);
  }
  for (const hand of hands) hand.sort();
}
