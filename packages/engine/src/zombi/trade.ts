import type { Seat } from '../kernel/contract.ts';
import { bulkOf } from './equipment.ts';
import type { ZombiScene } from './scene.ts';
import type { Offer, Step } from './types.ts';
import type { Ref, Thing } from './world.ts';

interface Goods {
  /** The cards that count as one, and those that count as two. */
  readonly light: readonly Ref[];
  readonly heavy: readonly Ref[];
}

function goodsOf(scene: ZombiScene, seat: Seat): Goods {
  const character = scene.characterOf(seat);
  const goods = character ? [...scene.equipmentOf(character), ...scene.alliesOf(seat)] : [];
  const isHeavy = (thing: Thing): boolean =>
    bulkOf(scene, scene.card(thing).type === 'ally' ? scene.equipmentOf(thing) : [thing]) > 1;
  return {
    light: goods.filter((thing) => !isHeavy(thing)).map(({ ref }) => ref),
    heavy: goods.filter(isHeavy).map(({ ref }) => ref),
  };
}

function pairsOf(refs: readonly Ref[]): [Ref, Ref][] {
  return refs.flatMap((first, at) => refs.slice(at + 1).map((next): [Ref, Ref] => [first, next]));
}

export function* offers(scene: ZombiScene, proposer: Seat, partner: Seat): Generator<Offer> {
  const own = goodsOf(scene, proposer);
  const theirs = goodsOf(scene, partner);
  for (const give of own.light) for (const take of theirs.light) yield { give, take };
  for (const give of own.heavy) {
    for (const take of theirs.heavy) yield { give, take };
    for (const [take, other] of pairsOf(theirs.light)) yield { give, take, 'take-too': other };
  }
  for (const take of theirs.heavy) {
    for (const [give, other] of pairsOf(own.light)) yield { give, 'give-too': other, take };
  }
}

export function canTrade(scene: ZombiScene, proposer: Seat, partner: Seat): boolean {
  return partner !== proposer && !offers(scene, proposer, partner).next().done;
}

function handOver({ play, scene }: Step, lot: readonly (Ref | undefined)[], seat: Seat): void {
  const character = scene.characterOf(seat);
  const things = lot.flatMap((ref) => scene.find(ref) ?? []);
  if (!character) return;
  for (const thing of things) {
    // A card of another player, such as a bite on an Ally, goes along but stays that player's.
    const own = scene.carriedBy(thing).filter(({ owner }) => owner === thing.owner);
    for (const moved of [thing, ...own]) moved.owner = seat;
    if (thing.on !== null) thing.on = character.ref;
  }
  play.schedule({ kind: 'limits', holder: character.ref, keep: things.map(({ ref }) => ref) });
}

export function trade(step: Step, proposer: Seat, partner: Seat, offer: Offer): void {
  step.world.actions--;
  step.play.emit({ kind: 'traded', rule: 'trade', seat: proposer, with: partner, ...offer });
  handOver(step, [offer.take, offer['take-too']], proposer);
  handOver(step, [offer.give, offer['give-too']], partner);
}
