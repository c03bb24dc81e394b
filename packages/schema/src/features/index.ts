import { catacombs } from './catacombs/index.ts';
import type { Feature, Reserve } from './feature.ts';
import { guillotine } from './guillotine/index.ts';

const listed = [catacombs, guillotine] as const;
const features: readonly Feature[] = listed;

/** The parts of the Zombicide engine that a pack can turn on, in the order of their hooks. */
export const moduleIds = [
  'first-edition',
  'second-edition',
  'companions',
  'switches',
  'berserkers',
  'toxic',
  'zombivors',
  'barricades',
  'rubble',
  'ultrared',
  'stashing',
  'large-teams',
  'all-out',
  'trees',
  'guillotine',
  'trapdoors',
  'catacombs',
  'ko',
  'night',
  'campaign',
] as const;

export type ModuleId = (typeof moduleIds)[number];

/** The modules that have a folder here. */
export const featureIds: readonly ModuleId[] = listed.map(({ id }) => id);

type Part<Name extends keyof Feature> = Extract<
  (typeof listed)[number],
  Record<Name, unknown>
>[Name];
type Merged<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;

type Entry<Name extends keyof Feature> = Part<Name> extends readonly (infer Each)[] ? Each : never;

// The casts below give back the exact types that `Feature` leaves open.

/** The keys that the features add to a board, a spawn zone or a tile face. */
export function featureKeys<Name extends 'boardKeys' | 'spawnKeys' | 'faceKeys'>(
  name: Name,
): Merged<Part<Name>> {
  return Object.assign({}, ...features.map((feature) => feature[name]));
}

/** The entries that the features add to a list. */
export function featureEntries<Name extends 'decks' | 'boxTokens' | 'zombieTraits' | 'appliedBy'>(
  name: Name,
): Entry<Name>[] {
  return features.flatMap((feature): readonly unknown[] => feature[name] ?? []) as Entry<Name>[];
}

export function reservesOf(board: object): Reserve[] {
  return features.flatMap((feature) => feature.reserve?.(board) ?? []);
}

/** The token of the box that a spawn zone takes. */
export function tokenOfSpawn(spawn: object): 'spawn' | Entry<'boxTokens'> {
  const [own] = features.flatMap((feature) => feature.spawnToken?.(spawn) ?? []);
  return (own as Entry<'boxTokens'> | undefined) ?? 'spawn';
}

/** The keys that a card of a feature's deck needs beside its name. Other types of deck get none. */
export function blankFeatureCard(type: string): object {
  return features.flatMap(({ blankCards }) => blankCards?.[type] ?? [])[0] ?? {};
}
