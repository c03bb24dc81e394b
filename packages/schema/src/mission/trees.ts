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
