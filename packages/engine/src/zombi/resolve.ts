import { isZombiEquipment, type ZombiFacts } from '@shamble/schema';
import type { RuleId, Seat } from '../kernel/contract.ts';
import { itemAt } from '../kernel/piles.ts';
import { cardOf } from './cards.ts';
import { declareAttack } from './combat.ts';
import { sourceOf } from './conditions.ts';
import { discardThing, load } from './equipment.ts';
import { work } from './goals.ts';
import { takesAction } from './playable.ts';
import { trade } from './trade.ts';
import { type Answer, asking, type Decision, type Of, type Step } from './types.ts';
import { discardFromHand, drawing, playCard, takeFromHand } from './zones.ts';

/** The rule under which a card is played from a hand. */
export function ruleOfPlaying({ type, side }: ZombiFacts): RuleId {
  if (type === 'combat-action') return 'combat-actions';
  if (type === 'action') return side === 'human' ? 'action-cards' : 'zombie-action';
  if (type === 'enhancement') return 'enhancements';
  return side === 'human' ? 'search-phase' : 'resource-phase';
}

function playFromHand(step: Step, seat: Seat, { card: id, on }: Of<Answer, 'play'>): void {
  const card = cardOf(step.scene.kit, id);
  if (takesAction(card)) step.world.actions--;
  takeFromHand(step.world, seat, id);
  const { ref } = playCard(step, seat, id, ruleOfPlaying(card), on);
  if (on !== undefined && card.type === 'enhancement') step.scene.get(on).enhanced = true;
  if (on !== undefined && isZombiEquipment(card)) {
    step.play.schedule({ kind: 'limits', holder: on, keep: [ref] });
  }
}

function use({ play, world, scene }: Step, seat: Seat, answer: Of<Answer, 'use'>): void {
  const thing = scene.get(answer.card);
  const index = (answer.power ?? 1) - 1;
  if (itemAt(scene.card(thing).rules, index).when === 'used') world.actions--;
  else thing.used = true;
  play.emit({ kind: 'used', rule: 'powers', seat, card: thing.ref });
  play.schedule({ kind: 'rule', source: sourceOf(scene, thing, seat), index });
}

function attack(step: Step, { kind, seat }: Decision, answer: Of<Answer, 'attack'>): void {
  const { play, world, scene } = step;
  if (kind === 'zombie-attack') {
    scene.get(answer.by).spent = true;
    declareAttack(step, answer, 'attack-phase');
  } else if (kind === 'ally-attack') {
    declareAttack(step, answer, 'ally-attack');
  } else {
    world.actions--;
    const isZombie = scene.card(scene.get(answer.target)).type === 'zombie';
    declareAttack(step, answer, isZombie ? 'attack' : 'attack-humans');
    play.schedule(asking({ kind: 'ally-attack', seat }));
  }
}

function carryOut(step: Step, decision: Decision, answer: Answer): void {
  const { play, world, scene } = step;
  const { seat } = decision;
  if (decision.kind === 'consent') {
    if (answer.kind === 'accept') trade(step, decision.proposer, seat, decision.offer);
    else play.emit({ kind: 'trade-refused', rule: 'trade', seat });
  } else if (decision.kind === 'offer' && answer.kind === 'offer') {
    const { kind: _, ...offer } = answer;
    play.ask({ kind: 'consent', seat: decision.partner, proposer: seat, offer });
  } else if (decision.kind === 'choose' && answer.kind === 'choose') {
    const source = { ...decision.source, chosen: answer.target };
    play.schedule({ kind: 'rule', source, index: decision.index });
  } else if (decision.kind === 'discard' && answer.kind === 'discard') {
    discardFromHand(step, seat, answer.card, decision.rule);
  }
  switch (answer.kind) {
    case 'play':
      playFromHand(step, seat, answer);
      break;
    case 'load':
      load(step, scene.get(answer.ammo), scene.get(answer.weapon));
      break;
    case 'use':
      use(step, seat, answer);
      break;
    case 'attack':
      attack(step, decision, answer);
      break;
    case 'work':
      world.actions--;
      work(step, scene.get(answer.goal), seat);
      break;
    case 'trade':
      play.schedule(asking({ kind: 'offer', seat, partner: answer.with }));
      break;
    case 'drop':
      discardThing(step, scene.get(answer.card), 'equipment-limits');
      break;
  }
}

function drawOn({ play }: Step, { seat, piles }: Of<Decision, 'draw'>, cards: number): void {
  for (const pile of piles.slice(0, cards)) play.schedule(...drawing(seat, pile, 1, 'zombie-draw'));
  play.schedule({ kind: 'zombie-draws', piles: piles.slice(cards) });
}

/** These are asked again and again, until the player passes. */
const REPEATED: readonly Decision['kind'][] = ['search', 'resources', 'zombie-attack', 'combat'];

export function resolve(step: Step, decision: Decision, answer: Answer): void {
  carryOut(step, decision, answer);
  if (answer.kind === 'pass') return;
  if (decision.kind === 'draw') drawOn(step, decision, answer.kind === 'draw' ? answer.cards : 0);
  else if (decision.kind === 'act') step.play.schedule(asking({ ...decision, opening: false }));
  else if (REPEATED.includes(decision.kind)) step.play.schedule(asking(decision));
}
