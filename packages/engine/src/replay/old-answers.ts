// Newer rules ask questions that older ones settled unasked. So the answers of an old round are
// fitted to today's questions, with its hash as the judge.
import type { Answer } from '../kernel/contract.ts';
import { isSameAnswer } from '../kernel/engine.ts';
import type { Match } from '../kernel/match.ts';

/** How many departures from the likeliest reading one round may take. */
const MOST_GUESSES = 2;
const MOST_UNRECORDED_IN_A_ROW = 30;
/** Keeps the search of a round that cannot be fitted to about a second. */
const MOST_MOVES = 5000;

/** One way on: a recorded answer, or what the old rules took unasked. */
interface Step {
  readonly answer: Answer;
  readonly usesRecorded: boolean;
}

/** The likeliest first. */
function stepsAt({ engine, state }: Match, recorded: Answer | undefined): Step[] {
  const { decision } = state;
  const presumed = engine.presumed(state);
  // Never a move of a player's turn: the hash does not cover all that one can change.
  const isTurn = !decision || engine.rules.alwaysAsks(decision);
  const unasked = presumed ?? (isTurn ? undefined : engine.options(state)[0]);
  const unrecorded = unasked ? [{ answer: unasked, usesRecorded: false }] : [];
  if (!recorded) return unrecorded;
  if (engine.check(state, recorded)) {
    // Today's answer may say more, as a light must now be pointed somewhere.
    const fuller = engine
      .options(state)
      .filter((option) => isSameAnswer({ ...option, ...recorded }, option));
    return [...unrecorded, ...fuller.map((answer) => ({ answer, usesRecorded: true }))];
  }
  const asRecorded = { answer: recorded, usesRecorded: true };
  // An answer such as `decline` may fit a new question by accident.
  return presumed ? [...unrecorded, asRecorded] : [asRecorded, ...unrecorded];
}

/**
 * Plays a round's answers so that they end where `agrees` says that they did, and says whether it
 * could. If not, the match is left as it was.
 */
export function fitOldAnswers(
  match: Match,
  answers: readonly Answer[],
  agrees: () => boolean,
): boolean {
  let movesLeft = MOST_MOVES;
  const search = (next: number, guesses: number, inARow: number): boolean => {
    if (next === answers.length && agrees()) return true;
    if (inARow > MOST_UNRECORDED_IN_A_ROW) return false;
    const played = match.moves.length;
    return stepsAt(match, answers[next]).some(({ answer, usesRecorded }, rank) => {
      if ((rank > 0 && guesses === 0) || movesLeft-- <= 0) return false;
      match.play(answer);
      const left = rank > 0 ? guesses - 1 : guesses;
      if (usesRecorded ? search(next + 1, left, 0) : search(next, left, inARow + 1)) return true;
      match.rewind(played);
      return false;
    });
  };
  for (let guesses = 0; guesses <= MOST_GUESSES; guesses++) {
    if (search(0, guesses, 0)) return true;
  }
  return false;
}
