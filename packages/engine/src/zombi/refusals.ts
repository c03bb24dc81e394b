import type { Refusal, RuleId } from '../kernel/contract.ts';
import { cardOf } from './cards.ts';
import { missingParts } from './goals.ts';
import { type Asked, hasAction, isRightMoment, placesFor, takesAction } from './playable.ts';
import { ruleOfPlaying } from './resolve.ts';
import type { Answer, Decision, Of } from './types.ts';

const no = (rule: RuleId, reason: string): Refusal => ({ rule, reason });

const EXPECTED: Record<Decision['kind'], Refusal> = {
  search: no('search-phase', 'In the Search phase, play Search cards, load weapons or pass.'),
  act: no('human-phase', 'Play an Action, use a card, attack, trade, work on a goal or pass.'),
  'ally-attack': no('ally-attack', 'One of your Allies may attack now, or you may pass.'),
  offer: no('trade', 'Offer cards in play for cards that count the same, or pass.'),
  consent: no('trade', 'Accept the trade, or pass.'),
  'make-room': no('equipment-limits', 'Drop one of the older cards that break the limit.'),
  draw: no('zombie-draw', 'Draw one card or all that are due, or play your Action first.'),
  resources: no('resource-phase', 'In the Resource phase, play cards or pass.'),
  'zombie-attack': no('attack-phase', 'Attack a human or an Ally, play an Action or pass.'),
  combat: no('combat-actions', 'Play a Combat Action, or pass.'),
  choose: no('card-effects', 'Choose a figure that the card allows.'),
  discard: no('hands', 'Discard a card from your hand.'),
};

const NO_ACTION = no('human-phase', 'You have no action left.');

function whyNotPlay({ scene, decision, hand }: Asked, answer: Of<Answer, 'play'>): Refusal {
  if (!hand.includes(answer.card)) return no('hands', 'That card is not in your hand.');
  const card = cardOf(scene.kit, answer.card);
  const rule = ruleOfPlaying(card);
  if (!isRightMoment(card, decision)) return no(rule, `${card.name} cannot be played now.`);
  if (takesAction(card) && !hasAction(scene, decision.seat)) {
    if (card.side === 'human') return NO_ACTION;
    return no('zombie-action', 'The Zombie player plays one Action a turn, on their own turn.');
  }
  if (!placesFor(scene, decision.seat, card).includes(answer.on)) {
    if (card.type === 'enhancement') {
      return no(rule, `${card.name} goes on a zombie that it fits and that was never enhanced.`);
    }
    if (card.type === 'ammo') {
      return no('ammunition', `${card.name} goes on your figure, or in an empty weapon it fits.`);
    }
    return no(rule, `${card.name} cannot go there. Equipment goes on your Character or Ally.`);
  }
  if (hand.length <= card.cost) return no('costs', `You cannot pay for ${card.name}.`);
  return no(rule, `The conditions of ${card.name} are not met.`);
}

function whyNotAttack({ scene, decision }: Asked, answer: Of<Answer, 'attack'>): Refusal {
  const attacker = scene.find(answer.by);
  const weapon = scene.find(answer.weapon);
  if (attacker?.owner !== decision.seat) return no('attack', 'Attack with a figure of your own.');
  const { type, name } = scene.card(attacker);
  if ((type === 'ally') !== (decision.kind === 'ally-attack')) {
    return no('ally-attack', "An Ally attacks only after its owner's attack.");
  }
  if (attacker.spent) {
    return no(type === 'zombie' ? 'attack-phase' : 'stun', `${name} has no attack left.`);
  }
  if (answer.target === answer.by) return no('attack-humans', 'Nobody may attack themselves.');
  if (weapon?.on === attacker.ref && scene.card(weapon).ammo && !scene.ammoIn(weapon)) {
    return no('ammunition', `${scene.card(weapon).name} is empty.`);
  }
  if (type === 'zombie') return EXPECTED['zombie-attack'];
  return no('attack', 'Attack a figure in play, unarmed or with one weapon that you hold.');
}

function whyNotWork({ scene }: Asked, answer: Of<Answer, 'work'>): Refusal {
  const thing = scene.find(answer.goal);
  const card = thing && scene.card(thing);
  if (!thing || !card?.goal || card.side !== 'human' || thing.completed) {
    return no('objectives', 'That is no open goal of the humans.');
  }
  const missing = missingParts(scene, thing).map((name) => scene.kit.cards.get(name)?.name ?? name);
  const lack = missing.length > 0 ? missing.join(' and ') : 'its conditions to be met';
  return no('objectives', `${card.name} still needs ${lack}.`);
}

export function explain(asked: Asked, answer: Answer): Refusal {
  const { kind, seat } = asked.decision;
  if (answer.kind === 'play') return whyNotPlay(asked, answer);
  if (answer.kind === 'use') return no('powers', 'You cannot use that card now.');
  if (answer.kind === 'load') {
    return no('ammunition', 'In the Search phase, load a spare into an empty weapon that it fits.');
  }
  if (kind === 'act' && !hasAction(asked.scene, seat)) return NO_ACTION;
  if (answer.kind === 'attack' && ['act', 'ally-attack', 'zombie-attack'].includes(kind)) {
    return whyNotAttack(asked, answer);
  }
  if (kind === 'act' && answer.kind === 'work') return whyNotWork(asked, answer);
  if (kind === 'act' && answer.kind === 'trade') {
    return no('trade', 'Trade with another living human who has cards that count as yours do.');
  }
  return EXPECTED[kind];
}
