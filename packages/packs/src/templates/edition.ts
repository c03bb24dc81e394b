/** The editions of Zombicide, for which there are missions and campaigns. */
export const editions = ['zombicide-1e', 'zombicide-2e'] as const;
export type Edition = (typeof editions)[number];

/** The packs that templates are written for. The card games have only decks. */
export const templateGames = [...editions, 'zombi', 'zombie-horde'] as const;
export type TemplateGame = (typeof templateGames)[number];

export function isEdition(game: TemplateGame): game is Edition {
  return editions.some((edition) => edition === game);
}
