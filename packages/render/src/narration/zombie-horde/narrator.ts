import type { HordeTypes } from '@shamble/engine';
import type { HordeDeck } from '@shamble/schema';
import type { Narrator } from '../narrator.ts';
import { type NameOf, playerAt } from '../player-names.ts';
import { hordeCardText } from './card-text.ts';
import { tell } from './events.ts';
import { panelsOf } from './panels.ts';
import { label, question } from './prompts.ts';

/**
 * Zombie Horde in English. Given the deck, it quotes a card's rules as they take effect.
 * Seats without a name are "Player 1" and so on.
 */
export function hordeNarrator(
  deck?: HordeDeck,
  names: readonly string[] = [],
): Narrator<HordeTypes> {
  const name: NameOf = (seat) => playerAt(names, seat);
  const rules = new Map(deck?.cards.map((card) => [card.name, hordeCardText(card).join(' ')]));
  return {
    event: (event) => tell(event, name, (card) => rules.get(card) ?? ''),
    question: (decision, view) => question(decision, view, name),
    option: (answer, decision, view) => label(answer, decision, view, name),
    panels: (view) => panelsOf(view, name),
  };
}
