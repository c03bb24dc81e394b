import { cardOf, isFigure, isPlayedWhenDrawn, type Kit, sideOf } from './cards.ts';
import { ZombiScene } from './scene.ts';
import { piles, type World } from './world.ts';

export function* audit(kit: Kit, world: World): Generator<string> {
  const scene = new ZombiScene(kit, world);
  const everywhere = [
    ...piles.flatMap((pile) => [...world.piles[pile], ...world.discards[pile]]),
    ...world.hands.flat(),
    ...world.things.map(({ card }) => card),
  ];
  for (const { id, copies, starting } of kit.cards.values()) {
    const found = everywhere.filter((other) => other === id).length;
    if (found !== copies + starting) yield `${found} of ${copies + starting} ${id} are found`;
  }
  for (const [seat, hand] of world.hands.entries()) {
    for (const card of hand.map((id) => cardOf(kit, id))) {
      if (isPlayedWhenDrawn(card) || card.side !== sideOf(seat)) yield `${seat} holds ${card.id}`;
    }
  }
  for (const thing of world.things) {
    if (thing.on !== null && !scene.find(thing.on))
      yield `${thing.ref} lies on a card that is gone`;
    if (isFigure(scene.card(thing)) && scene.health(thing) <= 0)
      yield `${thing.ref} should be dead`;
  }
}
