import * as z from 'zod';
import { oneOrMore, whole } from '../../common/values.ts';
import { type OneWord, oneWordOf, word } from '../../language/words.ts';
import { cardName, who } from './selectors.ts';

const atLeast = whole(1).optional().describe('How many there must be. By default, 1.');
const figureAndCard = z.strictObject({ who, card: cardName });

const facts = {
  'in-play': word(
    z.strictObject({ card: cardName, 'at-least': atLeast }),
    'So many such cards are in play, on either side.',
    'in-play: { card: zombie, at-least: 3 }',
  ),
  is: word(figureAndCard, 'The figure is such a card.', 'is: { who: defender, card: ally }'),
  has: word(figureAndCard, 'Such a card lies on the figure.', 'has: { who: self, card: gun }'),
  wounded: word(who, 'The figure has taken damage.', 'wounded: chosen'),
  counters: word(whole(1), 'This card has at least so many counters.', 'counters: 3'),
  'from-round': word(whole(1), 'It is this round or a later one.', 'from-round: 4'),
  'you-are': word(
    z.enum(['attacking', 'defending']),
    "The attacker, or the defender, belongs to this card's player.",
    'you-are: defending',
  ),
  weapon: word(cardName, 'The attack under way uses such a weapon.', 'weapon: gun'),
};

export type ZombiCondition = OneWord<typeof facts> | { not: ZombiCondition };

const zombiConditionWords: Record<string, z.ZodType> = {
  ...facts,
  not: word(
    z.lazy((): z.ZodType<ZombiCondition> => condition),
    'The condition does not hold.',
    'not: { wounded: self }',
  ),
};

const condition = oneWordOf<ZombiCondition>('Zombi condition', zombiConditionWords);
export const conditions = oneOrMore(condition);
