import type { HordeTypes } from '@shamble/engine';
import type { Narrator } from '../narrator.ts';
import { type NameOf, playerAt } from '../player-names.ts';
import { tell } from './events.ts';
import { panelsOf } from './panels.ts';
import { label, question } from './prompts.ts';

/** Zombie Horde in English. Seats without a name are "Player 1" and so on. */
export function hordeNarrator(names: readonly string[] = []): Narrator<HordeTypes> {
  const name: NameOf = (seat) => playerAt(names, seat);
  return {
    event: (event) => tell(event, name),
    question: (decision, view) => question(decision, view, name),
    option: (answer, decision, view) => label(answer, decision, view, name),
    panels: (view) => panelsOf(view, name),
  };
}
