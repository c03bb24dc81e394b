export type NameOf = (seat: number) => string;

/** The name that a seat's player gave, or else "Player 1" and so on. */
export function playerAt(names: readonly string[], seat: number): string {
  return names[seat] || `Player ${seat + 1}`;
}
