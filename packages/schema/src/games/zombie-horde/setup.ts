import * as z from 'zod';
import { refers, whole } from '../../common/values.ts';
import { setupGame, setupKeys } from '../setup.ts';

const setting = (value: boolean, description: string): z.ZodDefault<z.ZodBoolean> =>
  z.boolean().default(value).describe(description);

const wave = z.strictObject({
  from: whole(1).describe('The first round of this wave.'),
  cards: whole(0, 50).describe('The cards revealed in each Horde turn.'),
});

const model = z.strictObject({
  'first-attack': whole(1).default(5).describe('The round in which survivors start to attack.'),
  damage: whole(0, 99)
    .default(1)
    .describe('The damage that each deals to the Horde in that round.'),
  growth: whole(0, 99).default(1).describe('How much that damage rises with every round.'),
  removal: whole(0, 100)
    .default(25)
    .describe("The chance, in percent, that one destroys the Horde's strongest creature per turn."),
  blockers: whole(0, 99).default(2).describe('The attackers that the defender blocks.'),
  'blocker-power': whole(0, 99).default(2).describe('The damage that each blocker deals.'),
  'spare-mana': whole(0, 99)
    .default(2)
    .describe('The mana that each has per round for Bandage and Targeted Explosives.'),
  'unknown-size': whole(1, 99)
    .default(2)
    .describe('A card known only by name counts as a creature with this power and toughness.'),
});

export const hordeSetup = z
  .strictObject({
    ...setupKeys,
    game: setupGame('zombie-horde'),
    players: whole(1, 10).default(4).describe('The number of survivors.'),
    life: whole(1).default(20).describe("Each survivor's starting life."),
    deck: refers('deck')
      .optional()
      .describe("The Horde's deck. By default, the last Horde deck of the packs in use."),
    modes: z
      .array(z.enum(['brothers-til-death', 'secret-lich', 'ill-prepared']))
      .default([])
      .describe('The alternate ways to play that are on.'),
    'setup-turns': whole(0, 99).default(4).describe('The rounds before the first Horde turn.'),
    waves: z
      .array(wave)
      .optional()
      .describe('How many cards the Horde reveals, by round. By default, as the rules print it.'),
    'count-rounds': z
      .enum(['current', 'completed'])
      .optional()
      .describe(
        'Whether waves go by the `current` round or by the rounds `completed`. The printed waves go by those completed, and `waves` of your own by the current one.',
      ),
    haste: setting(false, "All the Horde's creatures can attack in the turn that they arrive."),
    'damage-per-card': whole(1, 99).default(1).describe('The damage that mills one card.'),
    'attack-in-setup': setting(true, 'Survivors may damage the Horde during the set-up turns.'),
    'tokens-persist': setting(false, "The deck's tokens stay in the graveyard or hand, as cards."),
    'pause-for-responses': setting(true, 'Play stops before spells resolve, for counterspells.'),
    'bandage-cost': whole(0, 99).default(1).describe('The mana for one Bandage: a stand-in.'),
    'explosives-cost': whole(0, 99)
      .default(2)
      .describe('The mana for Targeted Explosives: a stand-in.'),
    model: model.prefault({}).describe('How the survivors play in simulations.'),
  })
  .refine(({ modes }) => !(modes.includes('secret-lich') && modes.includes('brothers-til-death')), {
    path: ['modes'],
    error: 'a Lich must be able to harm the others: choose `secret-lich` or `brothers-til-death`',
  });
export type HordeSetup = z.infer<typeof hordeSetup>;
