import {
  type Catalog,
  type GameId,
  gameOf,
  type Mission,
  type Seating,
  type Setup,
} from '@shamble/schema';
import type { Game } from './kernel/bot.ts';
import type { GameDefinition } from './kernel/definition.ts';
import { whenZombiesAttack } from './when-zombies-attack/definition.ts';
import { zombi } from './zombi/definition.ts';
import { zombicide } from './zombicide/definition.ts';
import { zombieHorde } from './zombie-horde/definition.ts';

export const games: Readonly<Record<GameId, GameDefinition>> = {
  zombicide,
  'when-zombies-attack': whenZombiesAttack,
  zombi,
  'zombie-horde': zombieHorde,
};

/** Makes a validated mission or set-up ready to be played. It throws a `ContentError` if it cannot be. */
export function compileGame(
  content: Mission | Setup,
  catalog: Catalog,
  seating: Seating = {},
): Game {
  return games[gameOf(content)].compile(content, catalog, seating);
}
