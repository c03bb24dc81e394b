import * as z from 'zod';
import { flag, prose, whole } from '../../common/values.ts';
import { cardKeys, deckKeys, deckType, MAX_CARDS } from '../../decks/card.ts';
import { hordeAbility } from './effects.ts';

const stat = z.union([whole(0, 99), z.string().min(1)]);

const hordeCard = z.strictObject({
  ...cardKeys,
  set: z.string().min(1).optional().describe('The code of its set, such as `ISD`.'),
  number: z
    .union([z.string().min(1), whole(0, 999_999)])
    .optional()
    .describe('Its collector number, such as `141s`.'),
  token: flag('It is a token, which counts as a card while it is in the library.'),
  type: prose
    .optional()
    .describe('Its type line, such as `Creature — Zombie`, `Sorcery` or `Enchantment`.'),
  cost: z.string().min(1).optional().describe('Its mana cost, which the Horde can always pay.'),
  power: stat.optional().describe("A creature's power. The players work out one such as `*`."),
  toughness: stat.optional().describe("A creature's toughness."),
  haste: flag('It can attack in the turn that it arrives.'),
  flashback: flag('The Horde casts this spell once more from its graveyard, then exiles it.'),
  boost: z
    .strictObject({
      power: whole(0, 99).describe('The power added.'),
      toughness: whole(0, 99).describe('The toughness added.'),
    })
    .optional()
    .describe("What it adds to the Horde's other creatures while it is in play."),
  effects: z
    .array(hordeAbility)
    .optional()
    .describe('What it does. A card with `text` and none of these is resolved by the players.'),
  fields: z
    .record(z.string(), z.string())
    .optional()
    .describe('Anything else that its source held.'),
});
export type HordeCard = z.infer<typeof hordeCard>;

export const hordeDeck = z.strictObject({
  ...deckKeys,
  type: deckType('horde'),
  cards: z
    .array(hordeCard)
    .min(1)
    .max(MAX_CARDS)
    .describe("Its cards. A name is enough. Those of the main pile are the Horde's library."),
});
export type HordeDeck = z.infer<typeof hordeDeck>;
