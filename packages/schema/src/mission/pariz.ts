import * as z from 'zod';
import { cell } from '../common/cells.ts';
import { refers } from '../common/values.ts';

/** The back of a tree token: a zombie type, a card from the deck, or an Epic weapon. */
export const treeSecret = refers('zombie', ['equipment', 'epic']);

export const trees = z
  .strictObject({
    at: z.array(cell).min(1).describe('A cell for each tree token.'),
    hide: z
      .array(treeSecret)
      .optional()
      .describe('The backs of the tokens to shuffle. By default, those of the box.'),
  })
  .meta({ description: 'Tree tokens, dealt face down.', needs: 'trees' });

export const catacombs = z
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
