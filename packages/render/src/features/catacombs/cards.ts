import type { DeckOf } from '@shamble/schema';
import { type CardBack, type Design, type DesignedCard, paragraphsOf } from '../../cards/face.ts';
import { group } from '../../cards/faces/spawn.ts';
import { FRAMES } from '../../cards/palette.ts';
import type { Names } from '../../sentences/names.ts';

export function catacombCards({ cards }: DeckOf<'catacomb'>, names: Names): DesignedCard[] {
  const back: CardBack = { name: 'Catacombs', color: FRAMES.slate, emblem: 'arch' };
  return cards.map((card) => ({ card, design: designOf(card, names), back }));
}

function designOf(card: DeckOf<'catacomb'>['cards'][number], names: Names): Design {
  const placed = [
    [card.objective, 'the next objective card'],
    [card.crate, 'an Epic weapon crate'],
    [card.spawn, 'a spawn token, which draws at once'],
    ...card.zombies.map(({ at, zombie, count }) => [at, group(zombie, count, names)]),
  ].filter(([symbol]) => symbol !== undefined);
  return {
    name: card.name,
    type: 'Catacomb',
    ratings: [
      {
        ratings: [
          { label: 'Connects by', value: `${card.connects}` },
          { label: 'Lights', value: card.lights === 'on' ? 'On' : 'Off' },
        ],
      },
    ],
    rules: [
      ...placed.map(([symbol, what]) => `**Symbol ${symbol}:** ${what}.`),
      ...paragraphsOf(card.text),
    ],
    color: card.lights === 'on' ? FRAMES.ochre : FRAMES.slate,
    emblem: 'arch',
  };
}
