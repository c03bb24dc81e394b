import { contentsOf, type Setup } from '@shamble/schema';
import type { Game } from '../lib/games.ts';

/** The set-up whose figures a game's rules pages quote. */
export function standardSetup({ id, pack }: Game): Setup {
  const setup = contentsOf([pack], 'setup').find((each) => each.id === 'standard');
  if (!setup) throw new Error(`The rules of ${id} quote its set-up "standard", which it lacks.`);
  return setup;
}
