import type { SheetPart } from '../../sentences/sheet/sheet-part.ts';

export const sheet: SheetPart = {
  nounOf: (token) => ('guillotine' in token && token.guillotine ? 'guillotine' : undefined),
  rules(board, { language, say, pieces, pointOut }) {
    const own = board.spawns.filter(({ guillotine }) => guillotine);
    const those = (sturdy: boolean): string | undefined => {
      const tokens = own.filter(({ burns }) => (burns === false) === sturdy);
      const chosen = pieces.filter((piece) => tokens.some((token) => token === piece.token));
      return chosen.length === 0
        ? undefined
        : say(sturdy ? 'guillotine.sturdy' : 'piece.burns', { it: pointOut(chosen, 'each') });
    };
    const text = language.sentences([say('guillotine.rule'), those(false), those(true)]);
    return own.length === 0
      ? []
      : [{ title: language.noun('guillotine').one, text, enforced: true }];
  },
};
