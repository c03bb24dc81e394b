import {
  decksInPlay,
  isZombiCardEnforced,
  type ZombiProblem,
  type ZombiProblemCode,
  zombiDeckProblems,
  zombiFacts,
} from '@shamble/schema';
import { quote, sentence } from '@shamble/schema/internal';
import { shuffledWith } from '../analysis/decks.ts';
import type { Subject } from '../analysis/subject.ts';
import { type Finder, type Finding, inKind, together } from './check.ts';

/** Zombi's own code judges its cards. A set-up is told only of what the decks lack for its table. */
function problemsOf({ content, catalog, isWhole, isResolved }: Subject): ZombiProblem[] {
  if (!isWhole || !isResolved) return [];
  if (content?.kind === 'deck' && content.type === 'zombi') {
    return zombiDeckProblems(shuffledWith(content, catalog)).filter(
      ({ deck }) => deck === content.id,
    );
  }
  if (content?.kind !== 'setup' || content.game !== 'zombi') return [];
  return zombiDeckProblems(decksInPlay(catalog, 'zombi', content.decks), content)
    .filter(({ path }) => path.length === 1)
    .map((problem) => ({ ...problem, path: [content.decks ? 'decks' : 'game'] }));
}

export function zombiProblems(code: ZombiProblemCode): Finder {
  const find = (_: unknown, subject: Subject): Finding[] =>
    subject
      .once(problemsOf)
      .filter((problem) => problem.code === code)
      .map(({ path, message, severity }) => ({ path, severity, message: sentence(message) }));
  return together(inKind('deck', find), inKind('setup', find));
}

export const unenforcedCards = inKind('deck', function* (deck): Iterable<Finding> {
  if (deck.type !== 'zombi') return;
  for (const [index, card] of deck.cards.entries()) {
    if (isZombiCardEnforced(zombiFacts(card, deck.side))) continue;
    const message = `${quote(card.name)} is only text: it is printed, but does nothing in play and simulation.`;
    yield { path: ['cards', index, 'text'], message };
  }
});
