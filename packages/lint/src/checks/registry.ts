import type { Check, CheckDoc } from './check.ts';
import { nameChecks } from './names.ts';
import { packChecks } from './packs.ts';
import { readingChecks, shapeChecks } from './reading.ts';
import { waiverChecks } from './waivers.ts';

/** In the order in which they run: a check that needs a sound file comes after the fatal ones. */
const topics: Record<string, readonly Check[]> = {
  'Reading the file': readingChecks,
  'Keys and values': shapeChecks,
  Packs: packChecks,
  Names: nameChecks,
  Waivers: waiverChecks,
};

export const registry: readonly (Check & CheckDoc)[] = Object.entries(topics).flatMap(
  ([topic, list]) => list.map((check) => ({ ...check, topic })),
);

/** Every code that the validator reports, with its explanation and examples. */
export const checks: readonly CheckDoc[] = registry.map(({ find, needs, slow, ...doc }) => doc);
