import { eachOnce, without } from '../../../kernel/piles.ts';
import { type Module, refusal } from '../../model/module.ts';
import { cardsOf } from '../../model/profile.ts';
import type { Answer, Decision, Frame } from '../../model/protocol.ts';
import type { Play, Scene } from '../../model/scene.ts';
import type { CardId, Survivor } from '../../model/table.ts';
import type { TokenOf } from '../../model/tokens.ts';
import { combinations, combine, isSeparable, separate } from './combining.ts';
import { addCard, discardCard, fillHands, isOverloaded, removeCard } from './inventory.ts';

declare module '../../model/protocol.ts' {
  interface Frames {
    /** Lets a survivor rearrange, and trade with a partner: a survivor, or a token that holds cards. */
    arrange: Decisions['arrange'];
  }
}

export function arrange(survivor: Survivor, partner: string | null = null): Frame<'arrange'> {
  return { kind: 'arrange', survivor: survivor.id, partner };
}

type Holder = Survivor | TokenOf<'car'> | TokenOf<'cache'>;

function holderOf({ table }: Scene, id: string | null): Holder | undefined {
  if (id === null) return undefined;
  for (const survivor of table.survivors) if (survivor.id === id) return survivor;
  const token = table.tokens.find((each) => each.id === id);
  return token?.kind === 'car' || token?.kind === 'cache' ? token : undefined;
}

function pass(play: Play, card: CardId, from: Holder, to: Holder): void {
  let isUnloaded = false;
  if ('kind' in from) play.updateToken(from, { cards: without(from.cards, card) });
  else isUnloaded = removeCard(from, card);
  if ('kind' in to) play.updateToken(to, { cards: [...to.cards, card] });
  else {
    addCard(play, to, card);
    if (isUnloaded) to.unloaded = [...to.unloaded, card];
  }
  play.emit({ kind: 'card-passed', card, from: from.id, to: to.id, rule: 'trade' });
}

function optionsOf({ survivor: id, partner, only }: Decision<'arrange'>, scene: Scene): Answer[] {
  const survivor = scene.survivor(id);
  const other = holderOf(scene, partner);
  const cards = eachOnce(cardsOf(survivor));
  const isFull = isOverloaded(scene, survivor);
  const options: Answer[] = isFull ? [] : [{ kind: 'done' }];
  const held = eachOnce(survivor.hands);
  for (const card of eachOnce(survivor.reserve)) {
    for (const instead of held) {
      if (card !== instead) options.push({ kind: 'hold', card, instead });
    }
  }
  for (const option of combinations(scene, survivor)) options.push(option);
  for (const card of cards) {
    if (isSeparable(scene, card)) options.push({ kind: 'separate', card });
    if (other && only !== 'take') options.push({ kind: 'give', card });
    if (isFull) options.push({ kind: 'discard', card });
  }
  const theirs = only === 'give' ? [] : other && ('kind' in other ? other.cards : cardsOf(other));
  for (const card of eachOnce(theirs ?? [])) options.push({ kind: 'take', card });
  return options;
}

function resolve(answer: Answer, decision: Decision<'arrange'>, play: Play): void {
  const survivor = play.survivor(decision.survivor);
  const other = holderOf(play, decision.partner);
  if (answer.kind === 'done') {
    if (other && !('kind' in other)) play.schedule(arrange(other));
    return;
  }
  if (answer.kind === 'hold') {
    survivor.hands = survivor.hands.with(survivor.hands.indexOf(answer.instead), answer.card);
    survivor.reserve = [...without(survivor.reserve, answer.card), answer.instead];
  } else if (answer.kind === 'discard') discardCard(play, survivor, answer.card, 'inventory');
  else if (answer.kind === 'combine') combine(play, survivor, answer.into);
  else if (answer.kind === 'separate') separate(play, survivor, answer.card);
  else if (answer.kind === 'give' && other) pass(play, answer.card, survivor, other);
  else if (answer.kind === 'take' && other) pass(play, answer.card, other, survivor);
  play.schedule({
    kind: 'arrange',
    survivor: survivor.id,
    partner: decision.partner,
    only: decision.only,
  });
}

const NO_ROOM = refusal('inventory', 'There is no room for all these cards: discard one first.');
const NOT_ARRANGEABLE = refusal('inventory', 'The cards cannot be arranged in that way.');

export const arranging: Module = {
  frames: {
    arrange(frame, play) {
      const survivor = play.survivor(frame.survivor);
      if (survivor.status !== 'standing') return;
      fillHands(play, survivor);
      const { partner, only } = frame;
      play.ask({ kind: 'arrange', survivor: survivor.id, partner, only, seat: survivor.seat });
    },
  },
  questions: {
    arrange: {
      otherwise: (answer) => (answer.kind === 'done' ? NO_ROOM : NOT_ARRANGEABLE),
      options: optionsOf,
      resolve,
    },
  },
};
