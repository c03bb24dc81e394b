import { type Answer, DECISIONS_PER_ROUND_CAP, DEFAULT_ROUND_CAP, games } from '@shamble/engine';
import type { Session } from './session.ts';

/** How long the bot is asked to play for everyone. */
export type Span = 'decision' | 'turn' | 'round' | 'game';

/** Says, after each answer, whether that ended the span that begins now. */
function endOf(session: Session, span: Span): () => boolean {
  const { match, round } = session;
  const seat = match.state.decision?.seat;
  const { endOfTurn } = games[match.engine.rules.game];
  const hasTurnEnded = (): boolean =>
    endOfTurn
      ? Boolean(match.moves.at(-1)?.events.some(({ kind }) => kind === endOfTurn))
      : match.state.decision?.seat !== seat;
  return () =>
    span !== 'game' &&
    (span === 'decision' || session.round !== round || (span === 'turn' && hasTurnEnded()));
}

/**
 * The bot plays for everyone for a span, if one is given, and then for its own seats. Each step
 * plays one answer, so the caller sets the pace. It returns a sentence if the bot gives up.
 */
export function* botMoves(session: Session, span?: Span): Generator<Answer, string | undefined> {
  const hasSpanEnded = span ? endOf(session, span) : undefined;
  const lastRound = session.round + DEFAULT_ROUND_CAP;
  const answersIn = new Map<number, number>();
  let playsForAll = hasSpanEnded !== undefined;
  while (session.match.state.decision && (playsForAll || session.isBotsTurn)) {
    const { round } = session;
    const answers = answersIn.get(round) ?? 0;
    if (round >= lastRound || answers === DECISIONS_PER_ROUND_CAP)
      return 'The bot sees no end to the game, and stops.';
    answersIn.set(round, answers + 1);
    const answer = session.playBot();
    playsForAll &&= !hasSpanEnded?.();
    yield answer;
  }
  return undefined;
}
