import * as z from 'zod';
import { featureEntries } from '../features/index.ts';

export const zombieTrait = z.enum([
  // Killing it from its own zone wounds the killer.
  'blood-spray',
  // Ranged hits do not hurt it.
  'bullet-proof',
  // Equal routes never add a figure of it: the players pick one route.
  'never-splits',
  // Survivors in its zone cannot attack.
  'stench',
  // Fire in its zone kills it and nothing else.
  'fire-shield',
  // It wounds every survivor in a zone that it enters.
  'wounds-on-entry',
  ...featureEntries('zombieTraits'),
]);
export type ZombieTrait = z.infer<typeof zombieTrait>;
