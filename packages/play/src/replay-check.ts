import { type Divergence, openReplay, recordPlay } from '@shamble/engine';
import { narratorFor } from '@shamble/render';
import type { Replay } from '@shamble/schema';
import { sum } from '@shamble/schema/internal';
import { builtInPacksOf } from './earlier-packs/index.ts';

interface RoundLog {
  round: number;
  log: readonly string[];
}

/** A replay's story, and whether today's rules still play it so. */
export interface ReplayCheck {
  title: string;
  seed: string;
  /** Every round still goes as it was recorded. */
  matches: boolean;
  changes: readonly string[];
  divergence: Divergence | null;
  result: 'won' | 'lost' | 'unfinished';
  cause: string | null;
  decisions: number;
  rounds: RoundLog[];
  /** Rounds that a change of the rules took back, before play went on. */
  abandoned: RoundLog[];
}

const logOf = ({ round, log }: RoundLog): RoundLog => ({ round, log });

/** A replay without a log is told from playing it again. */
export function checkReplay(replay: Replay): ReplayCheck {
  const { resumed, changes, divergence = null } = openReplay(replay, builtInPacksOf(replay));
  const hasLog = replay.rounds.some(({ log }) => log.length > 0);
  const told =
    hasLog || !resumed
      ? replay
      : recordPlay(resumed.match, narratorFor(resumed.subject, resumed.game).event);
  return {
    title: replay.title,
    seed: replay.seed,
    matches: divergence === null,
    changes,
    divergence,
    result: replay.result ?? 'unfinished',
    cause: replay.cause ?? null,
    decisions: sum(replay.rounds.map(({ answers }) => answers.length)),
    rounds: told.rounds.map(logOf),
    abandoned: replay.abandoned?.map(logOf) ?? [],
  };
}
