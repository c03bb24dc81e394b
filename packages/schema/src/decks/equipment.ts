import * as z from 'zod';
import { declares, flag, refers, tags, whole } from '../common/values.ts';
import { abilities } from '../language/abilities.ts';
import { cardKeys, copies, deckKeys, deckType, MAX_CARDS } from './card.ts';

const range = z
  .strictObject({
    min: whole(0, 9).describe('The nearest zone.'),
    max: whole(0, 9).describe('The farthest zone.'),
  })
  .refine(({ min, max }) => min <= max, { message: '`max` is less than `min`', path: ['max'] });

const weapon = z.strictObject({
  range: range.default({ min: 0, max: 0 }).describe('How far it reaches, in zones.'),
  dice: whole(0, 20).default(0).describe('The dice that it rolls.'),
  accuracy: whole(1, 6).default(4).describe('A die that shows this or more is a hit.'),
  damage: whole(1, 10).default(1).describe('The damage of each hit.'),
  noisy: flag('An attack leaves a noise token.'),
  reload: flag('It must be reloaded after each attack.'),
  burns: flag('It rolls no dice: everything in the zone dies.'),
  'uses-up': refers('card').optional().describe('Each attack discards this card, perhaps itself.'),
  'all-out': whole(1, 10)
    .optional()
    .meta({ description: 'The All-Out dice that it may add.', needs: 'all-out' }),
});
export type Weapon = z.infer<typeof weapon>;

const benefit = z.strictObject({
  xp: whole(1, 100).optional().describe('Experience gained.'),
  heal: whole(1, 10).optional().describe('Wounds removed.'),
  actions: whole(1, 5).optional().describe('Actions gained this turn.'),
});

export const EQUIPMENT_PILES = [
  'main',
  'starting',
  'spare',
  'set-aside',
  'pimpmobile',
  'epic',
  'ultrared',
  'unique',
] as const;

export const equipmentCard = z.strictObject({
  id: declares('card').describe('A name for missions and other cards.'),
  ...cardKeys,
  count: copies
    .default(1)
    .describe(
      'Its copies in the deck, or by pile: `main`, `starting`, `spare` (dealt when the starting cards run out), `set-aside`, `pimpmobile`, `epic`, `ultrared` or `unique`.',
    ),
  tags: tags('card'),
  melee: weapon.optional().describe('Its melee attack.'),
  ranged: weapon.optional().describe('Its ranged attack.'),
  dual: flag('Two of it in hand attack as one action.'),
  'opens-doors': z.enum(['silently', 'noisily']).optional().describe('In hand, it opens doors.'),
  abilities: abilities.default([]),
  works: z
    .enum(['anywhere', 'in-hand', 'when-attacking'])
    .optional()
    .describe(
      'When its abilities apply. By default, `when-attacking` with a weapon, else `anywhere`.',
    ),
  'discard-for': z
    .array(benefit)
    .optional()
    .describe("It can be discarded in its holder's turn for one of these."),
  cancels: z.enum(['wound', 'breaks']).optional().describe('It can be discarded to cancel this.'),
  'made-from': z
    .array(refers('card'))
    .length(2)
    .optional()
    .describe('Two cards that combine into it.'),
  separable: flag('It keeps its two parts, and can be taken apart again.'),
  ambush: refers('zombie')
    .optional()
    .describe('Drawing it spawns this zombie and ends the search.'),
  ultrared: flag('Only a survivor at Red can attack with it.').meta({ needs: 'ultrared' }),
  keep: whole(1, 10)
    .optional()
    .meta({ description: 'The dice rolled to keep it for the next mission.', needs: 'all-out' }),
  'light-source': flag('It can cast a beam at night.').meta({ needs: 'night' }),
});
export type EquipmentCard = z.infer<typeof equipmentCard>;

export function isWeapon({ melee, ranged }: EquipmentCard): boolean {
  return Boolean(melee ?? ranged);
}

export const equipmentDeck = z.strictObject({
  ...deckKeys,
  type: deckType('equipment'),
  cards: z.array(equipmentCard).max(MAX_CARDS).default([]).describe('Its own cards.'),
  reprints: z
    .record(refers('card'), copies)
    .default({})
    .describe('Copies of cards that a pack in use defines.'),
});
export type EquipmentDeck = z.infer<typeof equipmentDeck>;
