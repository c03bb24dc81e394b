import * as z from 'zod';
import { EDITION_PACKS } from '../kit/editions.ts';
import type { Slot } from '../kit/history.ts';

const plan = z.object({
  weapon: z.string(),
  kind: z.enum(['melee', 'ranged']),
  pair: z.boolean(),
  allOut: z.boolean(),
  light: z.enum(['day', 'night', 'dark']),
  skills: z.array(z.string()),
  cards: z.array(z.string()),
  extraDice: z.int(),
  zombies: z.record(z.string(), z.int()),
  teammates: z.int(),
});
export type Plan = z.infer<typeof plan>;

const schema = z.object({
  game: z.enum(['first', 'second', 'pariz']),
  /** A pack of the site whose cards, skills and zombies are added. */
  pack: z.string().optional(),
  plan,
});
export type Question = z.infer<typeof schema>;

export const PACKS: Record<Question['game'], string[]> = {
  ...EDITION_PACKS,
  pariz: ['pariz'],
};

export const PLAIN_SHOT: Plan = {
  weapon: 'pistol',
  kind: 'ranged',
  pair: false,
  allOut: false,
  light: 'day',
  skills: [],
  cards: [],
  extraDice: 0,
  zombies: {},
  teammates: 0,
};

export const oddsSlot: Slot<Question> = {
  name: 'odds',
  schema,
  initial: { game: 'first', plan: PLAIN_SHOT },
};
