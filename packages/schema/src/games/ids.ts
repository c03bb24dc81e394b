export const gameIds = ['zombicide', 'when-zombies-attack', 'zombi', 'zombie-horde'] as const;

/** A family of rules in the engine. The Zombicide editions are modules of one family. */
export type GameId = (typeof gameIds)[number];
