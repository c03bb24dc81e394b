import {
  type Game,
  hordeDeckFor,
  isZombicide,
  type Outcome,
  type Seat,
  type Subject,
} from '@shamble/engine';
import type { GameId } from '@shamble/schema';
import { list, sentences } from '../sentences/english.ts';
import type { Narrator } from './narrator.ts';
import { playerAt } from './player-names.ts';
import { diceNarrator } from './when-zombies-attack/index.ts';
import { zombiNarrator } from './zombi/index.ts';
import { playerName } from './zombi/names.ts';
import { zombicideNarrator } from './zombicide/index.ts';
import { hordeNarrator } from './zombie-horde/index.ts';

/** The narrator of a mission or set-up, given the game that was compiled from it. */
export function narratorFor(
  { content, catalog }: Pick<Subject, 'content' | 'catalog'>,
  game: Game,
): Narrator {
  if (isZombicide(game)) return zombicideNarrator(game);
  if (content.kind === 'mission')
    throw new TypeError('The game was not compiled from this mission');
  switch (content.game) {
    case 'when-zombies-attack':
      return diceNarrator();
    case 'zombi':
      return zombiNarrator(content, catalog);
    case 'zombie-horde':
      return hordeNarrator(hordeDeckFor(content, catalog));
  }
}

/** A seat as the game's narrator calls it. */
export function seatName(game: GameId, seat: Seat): string {
  return game === 'zombi' ? playerName(seat) : playerAt([], seat);
}

export function outcomeText({ result, cause, winners = [] }: Outcome, game: GameId): string {
  const names = list(winners.map((seat) => seatName(game, seat)));
  const verdict = names
    ? `${names} ${winners.length === 1 ? 'wins' : 'win'}`
    : `The game is ${result}`;
  return sentences([verdict, cause]);
}
