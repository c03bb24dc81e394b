import type { ZombicideDecision } from '@shamble/engine';
import type { Narration } from '../../narration/zombicide/texts.ts';

export const narration = {
  events: {
    explored: ({ survivor, at, side }, { who }) => `${who(survivor)} explores ${side} of ${at}`,
    'catacomb-card-drawn': ({ card, lights }) =>
      `The catacomb card is ${card}: the lights are ${lights}`,
    'tile-laid': ({ tile, turn, at }) =>
      `Tile ${tile} is laid${turn === 0 ? '' : `, turned ${turn}°`}, with its way in at ${at}`,
    'tile-lifted': ({ tile }) => `Tile ${tile} is taken off the board`,
  },
  questions: {
    'lift-tile': () => 'Every catacomb tile is on the board. Which one moves?',
    'find-refuge': ({ zone }: Extract<ZombicideDecision, { kind: 'find-refuge' }>, { scene }) =>
      `The tile is lifted, and several Connecting Zones are equally near to ${scene.nameOf(zone)}. Where do those in it go?`,
  },
  roundLines: ({ table: { catacombs } }) =>
    catacombs?.lights ? [`Catacomb lights ${catacombs.lights}`] : [],
} satisfies Narration;
