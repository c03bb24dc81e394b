import * as z from 'zod';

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
  // The Guillotine brings it, and brings it back.
  'guillotined',
]);
export type ZombieTrait = z.infer<typeof zombieTrait>;
