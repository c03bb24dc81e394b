import {
  dispatch,
  isZombiEquipment,
  type WordTable,
  type ZombiCardType,
  type ZombiChoice,
  type ZombiCondition,
  type ZombiEffect,
  type ZombiFacts,
  type ZombiRule,
  type ZombiWho,
} from '@shamble/schema';
import { capitalise, counted, isZombiAction, withArticle } from '@shamble/schema/internal';
import { list } from '../../sentences/english.ts';
import { TYPE_NAMES } from './wording.ts';

export interface Subject {
  readonly card: ZombiFacts;
  readonly cards: ReadonlyMap<string, ZombiFacts>;
  readonly rule?: ZombiRule;
}

export const CHOICES: Record<ZombiChoice, readonly [one: string, that: string]> = {
  human: ['a human', 'that human'],
  'other-human': ['another human', 'that human'],
  ally: ['an Ally', 'that Ally'],
  'own-ally': ['one of your Allies', 'that Ally'],
  person: ['a human or Ally', 'that person'],
  zombie: ['a zombie', 'that zombie'],
};

const GROUPS = {
  attacker: 'the attacker',
  defender: 'the defender',
  humans: 'each human',
  allies: 'each Ally',
  people: 'each human and Ally',
  zombies: 'each zombie',
};

export function selfName({ card, rule }: Subject): string {
  if (card.type === 'zombie' || card.type === 'enhancement') return 'this zombie';
  if (card.type === 'ally') return 'this Ally';
  if (card.type === 'character') return 'this Character';
  const isBorne = isZombiEquipment(card) || (isZombiAction(card) && rule?.when !== 'played');
  return isBorne ? 'the bearer' : 'your Character';
}

function figure(who: ZombiWho, subject: Subject): string {
  if (who === 'self') return selfName(subject);
  return who === 'chosen' ? CHOICES[subject.rule?.choose ?? 'person'][1] : GROUPS[who];
}

/** A condition holds for a group when it holds for any of its members. */
const anyOf = (who: ZombiWho, subject: Subject): string =>
  figure(who, subject).replace(/^each/, 'any').replace(' and ', ' or ');

/** Such as `Fuel Drum card`, for an id, a type or a tag. */
function kindOf(name: string, { cards }: Subject): string {
  const typeName = Object.hasOwn(TYPE_NAMES, name) ? TYPE_NAMES[name as ZombiCardType] : undefined;
  return `${cards.get(name)?.name ?? typeName ?? capitalise(name.replaceAll('-', ' '))} card`;
}

export function one(name: string, subject: Subject): string {
  return withArticle(kindOf(name, subject));
}

type Clause = (isNegated: boolean) => string;
const clause =
  (before: string, yes: string, no: string, after: string): Clause =>
  (isNegated) =>
    `${before} ${isNegated ? no : yes} ${after}`;

const conditions: WordTable<ZombiCondition, Subject, Clause> = {
  'in-play': ({ card, 'at-least': wanted = 1 }, subject) =>
    wanted === 1
      ? clause('there', 'is', 'is not', `${one(card, subject)} in play`)
      : clause(
          'there are',
          'at least',
          'fewer than',
          `${wanted} ${kindOf(card, subject)}s in play`,
        ),
  is: ({ who, card }, subject) => clause(anyOf(who, subject), 'is', 'is not', one(card, subject)),
  has: ({ who, card }, subject) =>
    clause(anyOf(who, subject), 'has', 'does not have', one(card, subject)),
  wounded: (who, subject) => clause(anyOf(who, subject), 'is', 'is not', 'wounded'),
  counters: (count) => clause('this card has', 'at least', 'fewer than', counted(count, 'counter')),
  'from-round': (round) => clause('it is', 'at least', 'not yet', `round ${round}`),
  'you-are': (role) => clause('you', 'are', 'are not', role),
  weapon: (name, subject) => clause('the attack', 'uses', 'does not use', one(name, subject)),
  not: (inner, subject) => (isNegated) => dispatch(conditions, inner, subject)(!isNegated),
};

export function conditionsText(all: readonly ZombiCondition[], subject: Subject): string {
  return list(all.map((condition) => dispatch(conditions, condition, subject)(false)));
}

const effects: WordTable<ZombiEffect, Subject, string> = {
  damage: ({ to, amount, piercing }, subject) =>
    `deal ${amount} damage to ${figure(to, subject)}${piercing ? ', ignoring armour' : ''}`,
  heal: ({ to, amount }, subject) => `heal ${figure(to, subject)} by ${amount}`,
  destroy: (who, subject) => `kill ${figure(who, subject)}`,
  stun: (who, subject) => `stun ${figure(who, subject)}`,
  break: ({ card, on }, subject) => `discard ${one(card, subject)} from ${figure(on, subject)}`,
  boost: (amount) => `the attack deals ${Math.abs(amount)} ${amount < 0 ? 'less' : 'more'} damage`,
  'cancel-attack': () => 'the attack misses',
  draw({ pile, count = 1 }, { card }) {
    const main = card.side === 'human' ? 'Search' : 'Resource';
    return `draw ${counted(count, `${pile === 'main' ? main : 'Action'} card`)}`;
  },
  fetch: (name, subject) => `search your side's piles for ${one(name, subject)} and draw it`,
  recover: (name, subject) => `take back ${one(name, subject)} from your side's discards`,
  discard({ from, count = 1 }, subject) {
    const lost = `${counted(count, 'card')} at random`;
    const owner = figure(from, subject);
    if (owner === 'your Character') return `discard ${lost}`;
    return `${from === 'humans' ? owner : `${owner}'s player`} discards ${lost}`;
  },
  'see-hands': (_, { card }) =>
    card.side === 'human' ? "look at the Zombie player's hand" : "look at every human's hand",
  'extra-actions': (count, { card }) =>
    card.side === 'human'
      ? `take ${counted(count, 'more action')}`
      : `play up to ${counted(count, 'more Action')} this turn`,
  progress: ({ side, amount }) =>
    `the ${side} goal with most progress ${amount < 0 ? 'loses' : 'gains'} ${counted(Math.abs(amount), 'step')}`,
  attach: (who, subject) => `put this card on ${figure(who, subject)}`,
  'add-counters': (amount) =>
    amount < 0
      ? `take ${counted(-amount, 'counter')} off this card`
      : `put ${counted(amount, 'counter')} on this card`,
  'discard-this': () => 'discard this card',
};

export function effectText(effect: ZombiEffect, subject: Subject): string {
  return dispatch(effects, effect, subject);
}
