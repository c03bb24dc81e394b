import * as z from 'zod';
import { zoneLetter } from '../../common/cells.ts';
import { refers } from '../../common/values.ts';
import type { Reserve } from '../feature.ts';
import { catacombDeck } from './deck.ts';

const layout = z
  .strictObject({
    tiles: z
      .array(refers('tile'))
      .min(2)
      .describe('The tiles that exploring places and moves. One or more start on the board.'),
    objectives: z
      .array(refers('objective'))
      .default([])
      .describe(
        'The objective deck from the top, by id or by `shuffle` name. Each new tile gets one.',
      ),
    lights: z
      .enum(['on', 'off'])
      .optional()
      .describe('The light until a catacomb card is drawn. By default, that of the clock.'),
  })
  .meta({ description: 'Catacombs that the survivors explore.', needs: 'catacombs' });

export const catacombs = {
  id: 'catacombs',
  boardKeys: { catacombs: layout.optional() },
  faceKeys: {
    symbols: z.array(zoneLetter).optional().meta({
      description: 'On a catacomb tile: the zones of symbols 1 to 6, for the catacomb cards.',
      needs: 'catacombs',
    }),
  },
  decks: [catacombDeck],
  blankCards: { catacomb: { lights: 'on', connects: 1 } },
  appliedBy: ['catacombs'],
  reserve: ({
    catacombs,
  }: {
    catacombs?: z.infer<typeof layout> | undefined;
  }): Reserve | undefined => catacombs && { ...catacombs, key: 'catacombs', hasOwnLight: true },
} as const;
