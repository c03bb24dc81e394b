import * as z from 'zod';

/** The skills that are more than a number. The engine has code for each. */
export const power = z.enum([
  'break-in',
  'double-molotov',
  'free-reload',
  'hold-everything',
  'low-profile',
  're-roll-once-a-turn',
  'search-anywhere',
  'search-often',
  'slippery',
  'toxic-immunity',
]);
export type Power = z.infer<typeof power>;
