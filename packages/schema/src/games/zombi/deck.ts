import * as z from 'zod';
import { declares, flag, tags, whole } from '../../common/values.ts';
import { cardKeys, deckKeys, deckType, MAX_CARDS } from '../../decks/card.ts';
import { conditions } from './conditions.ts';
import { rule } from './rule.ts';
import { cardName, side } from './selectors.ts';

const common = {
  id: declares('zombi-card').describe('A name for rules, replays and examples.'),
  ...cardKeys,
  tags: tags('zombi-card').describe('Group names, by which rules can mean several cards.'),
  rules: z.array(rule).default([]).describe('What it does, as `when`, `if` and `then`.'),
};

/** The keys of cards that are played from a hand. */
const fromHand = {
  ...common,
  if: conditions.optional().describe('It may be played only while these hold.'),
  cost: whole(1, 10).optional().describe('The other cards to discard from hand to play it.'),
};

const damage = whole(0, 100).describe('Its Damage rating (D).');
const armor = whole(0, 100).describe('Its Armour rating (A), which is taken off each hit.');
const figure = {
  wounds: whole(1, 100).describe('Its Wound rating (W): the damage that kills it.'),
  damage,
  armor: armor.optional(),
};
const weapon = {
  ...fromHand,
  damage,
  hands: whole(1, 2).default(1).describe('The hands it takes.'),
};
const ammo = cardName.describe('The ammunition or fuel that it needs, by id or tag.');
const bonus = (rating: string): z.ZodOptional<z.ZodInt> =>
  whole(0, 100).optional().describe(`What it adds to the zombie's ${rating} rating.`);

const goal = z
  .strictObject({
    needs: z
      .array(cardName)
      .default([])
      .describe('Cards that must be in play, and completed if they have a goal themselves.'),
    if: conditions.optional().describe('Conditions that must hold for each step.'),
    steps: whole(1, 100).describe('The actions that humans spend on it, or the Zombie turns.'),
    'per-human': whole(0, 20).default(0).describe('More steps for each human who began the game.'),
    helpers: whole(1, 6)
      .default(1)
      .describe('How many different humans must work on it, or all if fewer are alive.'),
    winners: z
      .enum(['side', 'helpers', 'finisher', 'nobody'])
      .default('side')
      .describe('Who wins when it is completed. With `nobody`, play goes on.'),
  })
  .describe('What it takes to complete the card.');
export type ZombiGoal = z.infer<typeof goal>;

function type<T extends string>(name: T, help: string): z.ZodLiteral<T> {
  return z.literal(name).describe(help);
}

const card = z.discriminatedUnion('type', [
  z.strictObject({
    type: type('character', 'The figure of a human player.'),
    ...common,
    ...figure,
    gear: z
      .array(cardName)
      .max(2)
      .default([])
      .describe('Its Starting cards, in a set-up with `starting-gear: by-character`.'),
  }),
  z.strictObject({ type: type('ally', 'A figure who follows a human.'), ...fromHand, ...figure }),
  z.strictObject({
    type: type('melee', "A weapon that adds its damage to its holder's."),
    ...weapon,
    ammo: ammo.optional(),
  }),
  z.strictObject({ type: type('gun', 'A weapon that deals its own damage.'), ...weapon, ammo }),
  z.strictObject({
    type: type('ammo', 'An Item that loads a weapon.'),
    ...fromHand,
    shots: whole(1, 100).describe('The attacks that it lasts for (S).'),
  }),
  z.strictObject({ type: type('armor', 'An Item that softens hits.'), ...fromHand, armor }),
  z.strictObject({ type: type('item', 'Any other equipment.'), ...fromHand }),
  z.strictObject({
    type: type('shared-item', 'An Item of all the humans, played when drawn.'),
    ...common,
    goal: goal.optional(),
  }),
  z.strictObject({
    type: type('vehicle', 'A Vehicle of all the humans, played when drawn.'),
    ...common,
    goal: goal.optional(),
  }),
  z.strictObject({
    type: type('objective', 'A way to win, played when drawn.'),
    ...common,
    goal: goal.optional(),
  }),
  z.strictObject({
    type: type('action', 'An Action, played from the hand.'),
    ...fromHand,
    free: flag('Playing it takes no action.'),
  }),
  z.strictObject({
    type: type('combat-action', 'An Action for an attack under way.'),
    ...fromHand,
  }),
  z.strictObject({ type: type('instant', 'An Action that is played when drawn.'), ...common }),
  z.strictObject({ type: type('zombie', "A Zombie player's figure."), ...fromHand, ...figure }),
  z.strictObject({
    type: type('enhancement', 'A card that improves one zombie.'),
    ...fromHand,
    wounds: bonus('Wound'),
    damage: bonus('Damage'),
    armor: bonus('Armour'),
    fits: cardName.optional().describe('Only such a zombie may take it.'),
  }),
]);
export type ZombiCard = z.infer<typeof card>;
export type ZombiCardType = ZombiCard['type'];

export const zombiDeck = z.strictObject({
  ...deckKeys,
  type: deckType('zombi'),
  side: side.describe('Who plays these cards.'),
  cards: z
    .array(card)
    .max(MAX_CARDS)
    .describe('Its cards. Each goes to the pile for its type, but for its `starting` copies.'),
});
export type ZombiDeck = z.infer<typeof zombiDeck>;
