import * as z from 'zod';
import type { Slot } from '../kit/history.ts';

const schema = z.object({ hour: z.int().min(0).max(23), round: z.int().min(1) });
export type Clock = z.infer<typeof schema>;

export const clockSlot: Slot<Clock> = { name: 'clock', schema, initial: { hour: 12, round: 1 } };
