import { counted } from '@shamble/schema/internal';
import type { EventTexts } from '../texts.ts';

export const campaignEvents: Pick<
  EventTexts,
  'cxp-awarded' | 'bonus-action-earned' | 'bonus-action-spent' | 'keep-rolled' | 'card-kept'
> = {
  'cxp-awarded': ({ survivor, amount }, { who }) => `${who(survivor)} earns ${amount} campaign XP`,
  'bonus-action-earned': ({ survivor }, { who }) => `${who(survivor)} earns a bonus action`,
  'bonus-action-spent': ({ survivor, left }, { who }) =>
    `${who(survivor)} spends a bonus action, and has ${counted(left, 'bonus action')} left`,
  'keep-rolled': (event, { who, card }) =>
    `${who(event.survivor)} rolls ${event.dice.join(', ') || 'no die'} to keep ${card(event.card)}: it ${event.broke ? 'is lost' : 'may be kept'}`,
  'card-kept': (event, { who, card }) =>
    `${who(event.survivor)} keeps ${card(event.card)} for the next mission`,
};
