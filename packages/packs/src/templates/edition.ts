/** The packs that templates are written for. */
export const editions = ['zombicide-1e', 'zombicide-2e'] as const;
export type Edition = (typeof editions)[number];
