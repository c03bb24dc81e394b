import { itemAt } from '../../../kernel/piles.ts';
import type { Module, ModuleMaker } from '../../model/module.ts';
import type { CardId } from '../../model/table.ts';
import type { Token } from '../../model/tokens.ts';

const USUAL_TEAM = 6;

/** Every second survivor past the sixth adds one of the usual weapons. Spare cards arm the rest. */
function withMoreWeapons(cards: readonly CardId[], survivors: number): readonly CardId[] {
  if (cards.length === 0) return cards;
  const length = Math.min(Math.floor((survivors - USUAL_TEAM) / 2), survivors - cards.length);
  return [...cards, ...Array.from({ length }, (_, index) => itemAt(cards, index % cards.length))];
}

/** Stacks so many more tokens on the working spawn zones, one each in turn. */
function withMoreSpawns(tokens: readonly Token[], extra: number): Token[] {
  const working = tokens.filter((token) => token.kind === 'spawn' && token.awake && token.inPlay);
  return tokens.flatMap((token) => {
    const place = working.indexOf(token);
    const length = place < 0 ? 0 : Math.ceil((extra - place) / working.length);
    const copies = Array.from({ length }, (_, copy) => ({
      ...token,
      id: `${token.id}.${copy + 2}`,
    }));
    return [token, ...copies];
  });
}

export const largeTeams: ModuleMaker = ({ teamSize }) => {
  const module: Module = {
    setUp({ table }) {
      table.tokens = withMoreSpawns(table.tokens, Math.ceil((teamSize - USUAL_TEAM) / 2));
    },
    modifiers: { startingCards: (cards, { survivors }) => withMoreWeapons(cards, survivors) },
  };
  return teamSize > USUAL_TEAM ? [module] : [];
};
