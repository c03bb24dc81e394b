import type { DeckOf } from '@shamble/schema';
import { type CardBack, type Design, type DesignedCard, paragraphsOf } from '../../cards/face.ts';
import { group } from '../../cards/faces/spawn.ts';
import { FRAMES } from '../../cards/palette.ts';
import type { Names } from '../../sentences/names.ts';

export function catacombCards({ cards }: DeckOf<'catacomb'>, names: Names): DesignedCard[] {
  const back: CardBack = {
    name: names.language.say('card.catacomb.back'),
    color: FRAMES.slate,
    emblem: 'arch',
    size: 'mini',
  };
  return cards.map((card) => ({ card, design: designOf(card, names), back }));
}

function designOf(card: DeckOf<'catacomb'>['cards'][number], names: Names): Design {
  const { language } = names;
  const placed = [
    ...(['objective', 'crate', 'spawn'] as const).map((thing) => ({
      symbol: card[thing],
      what: language.say(`card.catacomb.${thing}`),
    })),
    ...card.zombies.map(({ at, zombie, count }) => ({
      symbol: at,
      what: group(zombie, count, names),
    })),
  ].filter(({ symbol }) => symbol !== undefined);
  const ratings = [
    { label: language.say('card.catacomb.connects'), value: `${card.connects}` },
    {
      label: language.say('card.catacomb.lights'),
      value: language.say(`card.catacomb.lights-${card.lights}`),
    },
  ];
  return {
    name: card.name,
    type: language.say('card.catacomb.type'),
    ratings: [{ ratings }],
    rules: [
      ...placed.map((values) => language.say('card.catacomb.symbol', values)),
      ...paragraphsOf(card.text),
    ],
    color: card.lights === 'on' ? FRAMES.ochre : FRAMES.slate,
    emblem: 'arch',
  };
}
