import { quoteAction, type ZombicideAnswer } from '@shamble/engine';
import { capitalise, counted } from '@shamble/schema/internal';
import { oddsText } from '../odds.ts';
import { type Asked, type OptionTexts, textOf } from '../texts.ts';
import { zombiesAt } from '../zone-text.ts';
import { actionOptions } from './actions.ts';
import { choiceOptions } from './choices.ts';

const OPTIONS: OptionTexts = { ...actionOptions, ...choiceOptions };

/** Answers that end the turn, of which "free" would mislead. */
const UNPRICED: readonly ZombicideAnswer['kind'][] = ['end-turn', 'escape'];

export function optionText(answer: ZombicideAnswer, asked: Asked): string {
  const label = capitalise(textOf(OPTIONS, answer, asked));
  if (asked.decision.kind !== 'turn' || UNPRICED.includes(answer.kind)) return label;
  const { cost, free, attack } = quoteAction(asked.scene, answer);
  const price = cost === free ? 'free' : counted(cost - free, 'action');
  const hasTarget =
    attack &&
    (answer.kind === 'melee' || answer.kind === 'ranged') &&
    zombiesAt(asked.scene.zoneAt(answer.at), asked).length > 0;
  return `${label}${hasTarget ? `: ${oddsText(attack)}` : ''} [${price}]`;
}
