import { contentSchemas } from '@shamble/schema';
import * as z from 'zod';
import type { Slot } from '../kit/storage.ts';

const schema = z.object({
  progress: contentSchemas.progress.optional(),
  /** Bonus Actions spent in this mission, by survivor. */
  spent: z.record(z.string(), z.int()),
  /** The title and passages of an interlude that is yet to be read. */
  reading: z
    .object({ title: z.string(), passages: z.array(z.string()), isStandIn: z.boolean() })
    .optional(),
});
export type SavedCampaign = z.infer<typeof schema>;

export const campaignSlot: Slot<SavedCampaign> = {
  name: 'campaign',
  schema,
  initial: { spent: {} },
};
