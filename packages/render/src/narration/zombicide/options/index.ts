import {
  type Attack,
  type FriendlyFire,
  friendlyFireOf,
  quoteAction,
  type ZombicideAnswer,
} from '@shamble/engine';
import { capitalise, counted } from '@shamble/schema/internal';
import { list } from '../../../sentences/english.ts';
import { oddsText } from '../odds.ts';
import { type Asked, type OptionTexts, textOf } from '../texts.ts';
import { zombiesAt } from '../zone-text.ts';
import { actionOptions } from './actions.ts';
import { choiceOptions } from './choices.ts';

const OPTIONS: OptionTexts = { ...actionOptions, ...choiceOptions };

/** Answers that end the turn, of which "free" would mislead. */
const UNPRICED: readonly ZombicideAnswer['kind'][] = ['end-turn', 'escape'];

const HARM: Record<FriendlyFire['by'], (victims: string) => string> = {
  hits: (victims) => `hits fall on ${victims} first`,
  misses: (victims) => `misses fall on ${victims}`,
  fire: (victims) => `it would kill ${victims}`,
};

/** The odds of an attack that has someone to hit, and the teammates in its way. */
function prospectText(attack: Attack, answer: ZombicideAnswer, asked: Asked): string {
  if (answer.kind !== 'melee' && answer.kind !== 'ranged') return '';
  const zone = asked.scene.zoneAt(answer.at);
  const { survivors, by } = friendlyFireOf(asked.scene, attack, zone);
  if (survivors.length > 0)
    return `: ${oddsText(attack)}; ${HARM[by](list(survivors.map((id) => asked.who(id))))}`;
  return zombiesAt(zone, asked).length > 0 ? `: ${oddsText(attack)}` : '';
}

export function optionText(answer: ZombicideAnswer, asked: Asked): string {
  const label = capitalise(textOf(OPTIONS, answer, asked));
  if (asked.decision.kind !== 'turn' || UNPRICED.includes(answer.kind)) return label;
  const { cost, free, attack } = quoteAction(asked.scene, answer);
  const price = cost === free ? 'free' : counted(cost - free, 'action');
  return `${label}${attack ? prospectText(attack, answer, asked) : ''} [${price}]`;
}
