import type { Table, Turn } from '../model/table.ts';

function isSameTurn(before: Turn, now: Turn): boolean {
  return (
    before.survivor === now.survivor &&
    before.interjection === now.interjection &&
    before.spent <= now.spent
  );
}

/**
 * Brings the bot's own table up to date with a view, and returns it. The bot's plans hold on to the
 * table, its survivors and its turn, while a caller may hand over new copies with each decision.
 */
export function mirror(view: Table, own: Table | undefined): Table {
  const survivors = view.survivors.map((survivor, index) =>
    Object.assign(own?.survivors[index] ?? {}, survivor),
  );
  const goesOn =
    own?.turn && view.turn && own.round === view.round && isSameTurn(own.turn, view.turn);
  const turn = view.turn && Object.assign((goesOn && own.turn) || {}, view.turn);
  return Object.assign(own ?? {}, view, { survivors, turn, zombies: [...view.zombies] });
}
