import type { Board, Car, Color, Door, Side, TokenKind } from '@shamble/schema';
import { groupBy, unique } from '@shamble/schema/internal';
import {
  joinPhrases,
  listAs,
  type Noun,
  noun,
  type Phrase,
  type Reading,
  singular,
  spellOut,
  withArticle,
} from './english.ts';

/** A token of the board, as a player would point it out. */
export interface Piece {
  readonly kind: TokenKind;
  /** The entry of the board that it stands for. */
  readonly token: object;
  /** Its id and tags. */
  readonly names: readonly string[];
  readonly noun: Noun;
  /** Red is every token's ordinary colour, so it tells none apart and is left out. */
  readonly color: Color | undefined;
  readonly where: string | undefined;
  /** The objectives among which it is hidden. */
  readonly shuffle: string | undefined;
}

interface Token {
  id?: string | undefined;
  tags: string[];
  at?: string | undefined;
  side?: Side;
  color?: Color | undefined;
  shuffle?: string | undefined;
}

export const KIND_NOUNS: Record<TokenKind, Noun> = {
  objective: noun('objective'),
  door: noun('door'),
  spawn: noun('spawn zone'),
  car: noun('car'),
  switch: noun('switch'),
  barricade: noun('barricade'),
  token: noun('token'),
};

export const DOOR_NOUNS: Record<Door['kind'], Noun> = {
  door: KIND_NOUNS.door,
  mall: noun('mall door'),
  'mall-double': noun('mall double door'),
  prison: noun('prison door'),
};

export const CAR_NOUNS: Record<Car['kind'], Noun> = {
  police: noun('police car'),
  pimpmobile: noun('pimpmobile'),
  muscle: noun('muscle car'),
};

export function piecesOf(board: Board): Piece[] {
  const piece = (kind: TokenKind, token: Token, called = KIND_NOUNS[kind]): Piece => ({
    kind,
    token,
    names: [token.id ?? [], token.tags, token.shuffle ?? []].flat(),
    noun: called,
    color: token.color === 'red' ? undefined : token.color,
    where: token.side ? `${token.at} (${token.side})` : token.at,
    shuffle: token.shuffle,
  });
  return [
    ...board.doors.map((door) => piece('door', door, DOOR_NOUNS[door.kind])),
    ...board.spawns.map((spawn) =>
      piece('spawn', spawn, spawn.guillotine ? noun('Guillotine') : undefined),
    ),
    ...board.objectives.map((objective) => piece('objective', objective)),
    ...board.cars.map((car) => piece('car', car, CAR_NOUNS[car.kind])),
    ...board.switches.map((lever) => piece('switch', lever)),
    ...board.barricades.map((barricade) => piece('barricade', barricade)),
    ...board.tokens.map((marker) => piece('token', marker, noun(`${marker.label} token`))),
  ];
}

/** Points out some of a board's pieces: by colour where that is enough, or else by place. */
export function pointOut(
  chosen: readonly Piece[],
  all: readonly Piece[],
  reading: Reading,
): Phrase {
  const hasOwnColor = (piece: Piece): boolean =>
    piece.color !== undefined &&
    !all.some(
      (other) => other !== piece && other.kind === piece.kind && other.color === piece.color,
    );
  // A shuffled objective is not where the file puts it, unless all of its shuffle are meant.
  const isPlaced = ({ where, shuffle }: Piece): boolean =>
    shuffle === undefined
      ? where !== undefined
      : all.every((other) => other.shuffle !== shuffle || chosen.includes(other));

  const describe = (pieces: readonly Piece[], thing: Noun): Phrase[] => {
    const plural = reading === 'every' && pieces.length > 1;
    const called = plural ? thing.many : thing.one;
    if (pieces.every(hasOwnColor)) {
      const colors = pieces.map(({ color }) => color);
      return [{ text: `the ${listAs(reading, colors)} ${called}`, plural }];
    }
    const places = unique(pieces.flatMap(({ where }) => where ?? []));
    if (pieces.every(isPlaced) && places.length > 0) {
      const head = reading === 'any' && pieces.length > 1 ? withArticle(thing) : `the ${called}`;
      return [{ text: `${head} at ${listAs(reading, places)}`, plural }];
    }
    if (pieces.length > 1) return pieces.flatMap((piece) => describe([piece], thing));
    return pieces.map(({ kind, names: [name] }) =>
      singular(name && kind !== 'token' ? `the ${spellOut(name)} ${called}` : `the ${called}`),
    );
  };

  const groups = groupBy(chosen, (piece) => piece.noun.one);
  return joinPhrases(
    reading,
    groups.flatMap(([, pieces]) => (pieces[0] ? describe(pieces, pieces[0].noun) : [])),
  );
}
