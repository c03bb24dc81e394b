/** The parts of the Zombicide engine that a pack can turn on. */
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

export const gameIds = ['zombicide', 'when-zombies-attack', 'zombi', 'zombie-horde'] as const;

/** A family of rules in the engine. The Zombicide editions are modules of one family. */
export type GameId = (typeof gameIds)[number];
