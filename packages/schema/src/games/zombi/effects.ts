import * as z from 'zod';
import { flag, oneOrMore, whole } from '../../common/values.ts';
import { type OneWord, oneWordOf, word } from '../../language/words.ts';
import { cardName, side, who } from './selectors.ts';

const amount = whole(1, 100).describe('How much.');
const count = whole(1, 20).optional().describe('How many. By default, 1.');
const change = whole(-100, 100);

export const zombiEffectWords = {
  damage: word(
    z.strictObject({ to: who, amount, piercing: flag('Armour does not reduce it.') }),
    'Deals damage. This is not an attack.',
    'damage: { to: zombies, amount: 1 }',
  ),
  heal: word(z.strictObject({ to: who, amount }), 'Heals damage.', 'heal: { to: self, amount: 2 }'),
  destroy: word(who, 'Kills figures outright.', 'destroy: chosen'),
  stun: word(who, 'Figures miss their next action or attack.', 'stun: chosen'),
  break: word(
    z.strictObject({ card: cardName, on: who }),
    'Discards the oldest such card that lies on each figure.',
    'break: { card: armor, on: chosen }',
  ),
  boost: word(change, 'Changes the damage of the attack under way.', 'boost: 2'),
  'cancel-attack': word(z.literal(true), 'The attack under way misses.', 'cancel-attack: true'),
  draw: word(
    z.strictObject({
      pile: z
        .enum(['main', 'actions'])
        .describe("`main`: the side's Search or Resource pile. `actions`: its Action pile."),
      count,
    }),
    "This card's player draws cards.",
    'draw: { pile: main, count: 2 }',
  ),
  fetch: word(
    cardName,
    "This card's player draws the first such card in their side's piles, and shuffles that pile.",
    'fetch: ammo',
  ),
  recover: word(
    cardName,
    "This card's player takes the latest such card from their side's discards.",
    'recover: zombie',
  ),
  discard: word(
    z.strictObject({ from: who, count }),
    'The players of these figures discard cards from their hands, at random.',
    'discard: { from: humans }',
  ),
  'see-hands': word(
    z.literal(true),
    "This card's player looks at the other side's hands.",
    'see-hands: true',
  ),
  'extra-actions': word(
    whole(1, 10),
    "This card's player takes more actions now, if it is their segment; the Zombie player may play more Actions this turn.",
    'extra-actions: 2',
  ),
  progress: word(
    z.strictObject({
      side: side.describe('Whose goal.'),
      amount: change.describe('The steps to add. Below 0, the steps to take away.'),
    }),
    "Changes the progress of the side's unfinished goal that has the most.",
    'progress: { side: human, amount: -2 }',
  ),
  attach: word(who, 'This Action stays in play, on the figure.', 'attach: chosen'),
  'add-counters': word(change, 'Puts counters on this card.', 'add-counters: 1'),
  'discard-this': word(z.literal(true), 'This card leaves play.', 'discard-this: true'),
};

export type ZombiEffect = OneWord<typeof zombiEffectWords>;

export const effects = oneOrMore(oneWordOf<ZombiEffect>('Zombi effect', zombiEffectWords));
