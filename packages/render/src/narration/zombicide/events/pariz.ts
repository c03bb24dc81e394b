import type { EventTexts } from '../texts.ts';

export const timeOfDay = (hour: number): string => `${String(hour).padStart(2, '0')}:00`;

export const parizEvents: Pick<
  EventTexts,
  | 'clock-advanced'
  | 'light-changed'
  | 'weapon-broke'
  | 'breaks-ignored'
  | 'tree-revealed'
  | 'explored'
  | 'catacomb-card-drawn'
  | 'tile-laid'
  | 'tile-lifted'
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
  explored: ({ survivor, at, side }, { who }) => `${who(survivor)} explores ${side} of ${at}`,
  'catacomb-card-drawn': ({ card, lights }) =>
    `The catacomb card is ${card}: the lights are ${lights}`,
  'tile-laid': ({ tile, turn, at }) =>
    `Tile ${tile} is laid${turn === 0 ? '' : `, turned ${turn}°`}, with its way in at ${at}`,
  'tile-lifted': ({ tile }) => `Tile ${tile} is taken off the board`,
};
