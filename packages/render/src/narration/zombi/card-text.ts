import {
  listOf,
  type ZombiCondition,
  type ZombiEffect,
  type ZombiFacts,
  type ZombiGoal,
  type ZombiMoment,
  type ZombiRule,
} from '@shamble/schema';
import { capitalise, counted, isZombiAction } from '@shamble/schema/internal';
import { list } from '../../sentences/english.ts';
import { CHOICES, conditionsText, effectText, one, type Subject, selfName } from './phrases.ts';

function momentText(when: ZombiMoment, subject: Subject): string {
  const { type, side } = subject.card;
  const self = selfName(subject);
  const tool = type === 'melee' || type === 'gun' || type === 'ammo' ? ' with this' : '';
  const moments: Record<ZombiMoment, string> = {
    played: isZombiAction(subject.card) ? '' : 'when played',
    used: 'as an action',
    'used-freely': 'once a turn, for no action',
    'turn-start': `at the start of each ${side} turn`,
    'turn-end': `at the end of each ${side} turn`,
    attacks: `when ${self} attacks${tool}`,
    attacked: `when ${self} is attacked`,
    hits: `when ${self} deals damage${tool || ' by attacking'}`,
    kills: `when ${self} kills${tool || ' by attacking'}`,
    dies: `when ${self} dies`,
    completed: 'when completed',
  };
  return moments[when];
}

function ruleText(rule: ZombiRule, about: Subject): string {
  const subject = { ...about, rule };
  const condition = conditionsText(listOf<ZombiCondition>(rule.if), subject);
  const results = listOf<ZombiEffect>(rule.then).map((each) => effectText(each, subject));
  const cost = rule.cost ? [`discard ${counted(rule.cost, 'card')} from your hand`] : [];
  const outcome = [condition && `if ${condition}`, [...cost, ...results].join(', then ')];
  const moment = momentText(rule.when, subject);
  const sentences = rule.choose
    ? [[moment, `choose ${CHOICES[rule.choose][0]}`], outcome]
    : [[moment, ...outcome]];
  return sentences.map((parts) => `${capitalise(parts.filter(Boolean).join(', '))}.`).join(' ');
}

function goalText(goal: ZombiGoal, subject: Subject): string[] {
  const parts = goal.needs.map((name) => {
    const isGoal = subject.cards.get(name)?.goal !== undefined;
    return `${one(name, subject)} is ${isGoal ? 'completed' : 'in play'}`;
  });
  const terms = list([...parts, conditionsText(listOf(goal.if), subject)].filter(Boolean));
  const during = terms && `, while ${terms}`;
  const extra = goal['per-human'] > 0 ? `, plus ${goal['per-human']} for each human` : '';
  const isHuman = subject.card.side === 'human';
  const winners = {
    side: 'All living humans then win.',
    helpers: 'Those who worked on it then win.',
    finisher: 'Whoever finishes it wins alone.',
  };
  return [
    isHuman
      ? `To complete: spend ${counted(goal.steps, 'action')}${extra}${during}.`
      : `To complete: end ${counted(goal.steps, 'Zombie turn')}${extra}${during}.`,
    isHuman && goal.helpers > 1
      ? `It takes ${goal.helpers} different humans, if so many live.`
      : '',
    goal.winners === 'nobody' ? '' : isHuman ? winners[goal.winners] : 'You then win.',
  ];
}

/** A card's rules as players read them. `cards` supplies the names of the cards that it mentions. */
export function zombiCardText(
  card: ZombiFacts,
  cards: ReadonlyMap<string, ZombiFacts> = new Map(),
): string {
  if (card.text !== undefined) return card.text;
  const subject = { card, cards };
  const sentences = [
    // Other cards name the tags, so players must see them.
    card.tags.length > 0 && `Counts as ${list(card.tags.map((tag) => one(tag, subject)))}.`,
    card.gear.length > 0 &&
      `With named gear, starts with ${list(card.gear.map((name) => one(name, subject)))}.`,
    card.ammo && `Must be loaded with ${one(card.ammo, subject)}.`,
    card.fits && `Goes only on ${one(card.fits, subject)}.`,
    card.free && 'Takes no action.',
    card.if.length > 0 && `Play only if ${conditionsText(card.if, subject)}.`,
    card.cost > 0 && `To play it, discard ${counted(card.cost, 'other card')}.`,
    ...(card.goal ? goalText(card.goal, subject) : []),
    ...card.rules.map((rule) => ruleText(rule, subject)),
  ];
  return sentences.filter(Boolean).join(' ');
}
