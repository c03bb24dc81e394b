import type { CardFace } from '@shamble/render';

export interface Share {
  readonly label: string;
  readonly copies: number;
}

export const copiesOf = ({ piles }: CardFace): number =>
  piles.reduce((sum, [, copies]) => sum + copies, 0);

function totals(parts: readonly (readonly [string, number])[]): Share[] {
  const sums = new Map<string, number>();
  for (const [label, copies] of parts) sums.set(label, (sums.get(label) ?? 0) + copies);
  return [...sums]
    .map(([label, copies]) => ({ label, copies }))
    .sort((one, other) => other.copies - one.copies);
}

/** The largest first. */
export function pilesOf(faces: readonly CardFace[]): Share[] {
  return totals(faces.flatMap(({ piles }) => piles));
}

/** Each copy in a pile. */
export function cardsIn(faces: readonly CardFace[], pile: string): CardFace[] {
  return faces.flatMap((face) =>
    face.piles.flatMap(([own, copies]) => (own === pile ? Array<CardFace>(copies).fill(face) : [])),
  );
}

export function typesOf(cards: readonly CardFace[]): Share[] {
  return totals(cards.map(({ type }) => [type || 'No type', 1]));
}

/** Draws without putting back. `random` gives a number from 0 up to 1. */
export function draw<T>(cards: readonly T[], count: number, random: () => number): T[] {
  const left = [...cards];
  return Array.from({ length: Math.min(count, left.length) }).flatMap(() =>
    left.splice(Math.floor(random() * left.length), 1),
  );
}
