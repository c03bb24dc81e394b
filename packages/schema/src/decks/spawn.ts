import * as z from 'zod';
import { flag, refers, whole } from '../common/values.ts';
import { cardKeys, deckKeys, deckType, MAX_CARDS } from './card.ts';

const line = z.union([z.literal('nothing'), z.record(refers('zombie'), whole(0, 50))]).optional();

const spawnCard = z.strictObject({
  number: whole(1).optional().describe('The number printed on it.'),
  ...cardKeys,
  name: cardKeys.name.optional(),
  blue: line.describe('What spawns at Blue, as in `{ walker: 2 }`, or `nothing`.'),
  yellow: line.describe('What spawns at Yellow.'),
  orange: line.describe('What spawns at Orange.'),
  red: line.describe('What spawns at Red.'),
  activates: refers('zombie')
    .optional()
    .describe('Instead of the four lines: from Yellow on, these zombies get an extra activation.'),
  manhole: flag('The zombies appear at the manholes of tiles that hold survivors.').meta({
    needs: 'first-edition',
  }),
  rush: flag('The zombies activate as soon as they appear.').meta({ needs: 'second-edition' }),
});
export type SpawnCard = z.infer<typeof spawnCard>;

export const spawnDeck = z.strictObject({
  ...deckKeys,
  type: deckType('spawn'),
  cards: z.array(spawnCard).min(1).max(MAX_CARDS).describe('Its cards.'),
});
export type SpawnDeck = z.infer<typeof spawnDeck>;
