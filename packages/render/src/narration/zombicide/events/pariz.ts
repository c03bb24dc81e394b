import type { EventTexts } from '../texts.ts';

export const timeOfDay = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

export const parizEvents: Pick<
  EventTexts,
  'clock-advanced' | 'light-changed' | 'weapon-broke' | 'breaks-ignored' | 'tree-revealed'
> = {
  'clock-advanced': ({ hour, night }) =>
    `The clock shows ${timeOfDay(hour)}: it is ${night ? 'night' : 'day'}`,
  'light-changed': ({ survivor, on, toward }, { who }) =>
    on
      ? `${who(survivor)} shines a light${toward ? ` towards ${toward}` : ''}`
      : `${who(survivor)}'s light goes out`,
  'weapon-broke': (event, { who, card }) =>
    `${who(event.survivor)}'s ${card(event.card)} breaks${event.copies > 1 ? ', and so does its twin' : ''}`,
  'breaks-ignored': (event, { who, card }) =>
    `${who(event.survivor)}'s ${card(event.card)} holds together`,
  'tree-revealed'({ survivor, at, shows }, { who, zombies }) {
    const loot = shows === 'epic' ? 'an Epic weapon' : shows === 'equipment' && 'some equipment';
    return `${who(survivor)} finds ${loot || zombies(shows, 1)} behind the tree at ${at}`;
  },
};
