import type { Catalog, Mission, Seating, Setup } from '@shamble/schema';
import type { Game } from './kernel/bot.ts';
import { compileDice } from './when-zombies-attack/index.ts';
import { compileZombi } from './zombi/index.ts';
import { compileZombicide } from './zombicide/index.ts';
import { compileHorde } from './zombie-horde/index.ts';

/** Makes a validated mission or set-up ready to be played. It throws a `ContentError` if it cannot be. */
export function compileGame(
  content: Mission | Setup,
  catalog: Catalog,
  seating: Seating = {},
): Game {
  if (content.kind === 'mission') return compileZombicide(content, catalog, seating);
  switch (content.game) {
    case 'when-zombies-attack':
      return compileDice(content, catalog, seating);
    case 'zombi':
      return compileZombi(content, catalog, seating);
    case 'zombie-horde':
      return compileHorde(content, catalog, seating);
  }
}
