// Lets the bot, or a recording, play on in short bursts, so that the page keeps answering.

import { batch, signal } from '@preact/signals';
import { DECISIONS_PER_ROUND_CAP, DEFAULT_ROUND_CAP, isZombicide } from '@shamble/engine';
import type { Playtest } from './playtest.ts';

export type Span = 'decision' | 'turn' | 'round' | 'game';

interface Run {
  goesOn(): boolean;
  /** Plays one answer, and says whether it could. */
  step(): boolean;
  /** With a pause there is one answer to a burst, for the eye to follow. */
  readonly pauseMs: number;
}

const BURST_MS = 25;
const PAUSE_MS: Readonly<Record<Span, number>> = { decision: 0, turn: 300, round: 120, game: 0 };
const WATCHING_PAUSE_MS = 450;

export const isAutoplaying = signal(false);
let timer: ReturnType<typeof setTimeout> | undefined;

export function stopAutoplay(): void {
  clearTimeout(timer);
  isAutoplaying.value = false;
}

function start(run: Run): void {
  stopAutoplay();
  const burst = (): void => {
    const deadline = performance.now() + (run.pauseMs > 0 ? 0 : BURST_MS);
    batch(() => {
      isAutoplaying.value = false;
      let goesOn = run.goesOn();
      do goesOn &&= run.step() && run.goesOn();
      while (goesOn && performance.now() < deadline);
      isAutoplaying.value = goesOn;
    });
    if (isAutoplaying.peek()) timer = setTimeout(burst, run.pauseMs);
  };
  burst();
}

/** Tells, after each answer, whether the span that begins now is still going. */
function within(playtest: Playtest, span: Span): () => boolean {
  const { match, round, game } = playtest;
  const [played, seat] = [match.moves.length, match.state.decision?.seat];
  const isSameTurn = (): boolean =>
    isZombicide(game)
      ? !match.moves.at(-1)?.events.some(({ kind }) => kind === 'turn-ended')
      : match.state.decision?.seat === seat;
  let isOver = false;
  return () => {
    if (span === 'game' || match.moves.length === played) return true;
    isOver ||=
      span === 'decision' || playtest.round !== round || (span === 'turn' && !isSameTurn());
    return !isOver;
  };
}

/** The bot plays for everyone for a span, if one is given, and then for its own seats. */
export function letBotPlay(playtest: Playtest, span?: Span): void {
  const isAsked = span ? within(playtest, span) : (): boolean => false;
  const lastRound = playtest.round + DEFAULT_ROUND_CAP;
  const answersIn = new Map<number, number>();
  const step = (): boolean => {
    const { round } = playtest;
    const answers = answersIn.get(round) ?? 0;
    answersIn.set(round, answers + 1);
    if (round < lastRound && answers < DECISIONS_PER_ROUND_CAP) return playtest.playBot();
    playtest.objection.value = { reason: 'The bot sees no end to this game, and has stopped.' };
    return false;
  };
  start({
    goesOn: () => playtest.match.state.decision !== null && (isAsked() || playtest.isBotsTurn),
    step,
    pauseMs: PAUSE_MS[span ?? 'game'],
  });
}

/** Plays the answers that lie ahead, at a pace to watch. */
export function watch(playtest: Playtest): void {
  start({
    goesOn: () => playtest.ahead.peek().length > 0,
    step: () => playtest.stepForward(),
    pauseMs: WATCHING_PAUSE_MS,
  });
}
