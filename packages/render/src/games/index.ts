import type { Game, Outcome, Seat, Subject } from '@shamble/engine';
import type { GameId } from '@shamble/schema';
import type { Narrator } from '../narration/narrator.ts';
import { playerAt } from '../narration/player-names.ts';
import { list, sentences } from '../sentences/english.ts';
import { whenZombiesAttack } from './when-zombies-attack.ts';
import type { GameWording } from './wording.ts';
import { zombi } from './zombi.ts';
import { zombicide } from './zombicide.ts';
import { zombieHorde } from './zombie-horde.ts';

export const wordings: Readonly<Record<GameId, GameWording>> = {
  zombicide,
  'when-zombies-attack': whenZombiesAttack,
  zombi,
  'zombie-horde': zombieHorde,
};

/** The narrator of a mission or set-up, given the game that was compiled from it. */
export function narratorFor(
  { content, catalog }: Pick<Subject, 'content' | 'catalog'>,
  game: Game,
): Narrator {
  return wordings[game.engine.rules.game].narrator(content, catalog, game);
}

/** A seat as the game's narrator calls it. */
export function seatName(game: GameId, seat: Seat): string {
  return wordings[game].seatName?.(seat) ?? playerAt([], seat);
}

export function outcomeText({ result, cause, winners = [] }: Outcome, game: GameId): string {
  const names = list(winners.map((seat) => seatName(game, seat)));
  const verdict = names
    ? `${names} ${winners.length === 1 ? 'wins' : 'win'}`
    : `The game is ${result}`;
  return sentences([verdict, cause]);
}
