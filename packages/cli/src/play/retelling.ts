import { type Divergence, openReplay, recordPlay } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { narratorFor } from '@shamble/render';
import type { Replay } from '@shamble/schema';
import { counted, sum } from '@shamble/schema/internal';
import { type Colors, safeLine, safeText } from '../terminal.ts';

/** A replay, checked against today's rules and content. */
export interface Retelling {
  title: string;
  seed: string;
  /** Every round still goes as it was recorded. */
  matches: boolean;
  changes: readonly string[];
  divergence: Divergence | null;
  result: 'won' | 'lost' | 'unfinished';
  cause: string | null;
  decisions: number;
  rounds: { round: number; log: readonly string[] }[];
}

/** A replay without a log is told from playing it again. */
export function retell(replay: Replay): Retelling {
  const { sitting, changes, divergence = null } = openReplay(replay, builtInLibrary);
  const hasLog = replay.rounds.some(({ log }) => log.length > 0);
  const told =
    hasLog || !sitting
      ? replay
      : recordPlay(sitting.match, narratorFor(sitting.subject, sitting.game).event);
  return {
    title: replay.title,
    seed: replay.seed,
    matches: divergence === null,
    changes,
    divergence,
    result: replay.result ?? 'unfinished',
    cause: replay.cause ?? null,
    decisions: sum(replay.rounds.map(({ answers }) => answers.length)),
    rounds: told.rounds.map(({ round, log }) => ({ round, log })),
  };
}

export function divergenceText({ round, reason }: Divergence): string {
  return `The game no longer goes as recorded, from ${round === 0 ? 'its set-up' : `round ${round}`} on. ${reason}`;
}

/** The recorded log, then the verdict, so that the verdict is what stays on the screen. */
export function retellingText(retelling: Retelling, { bold, red, yellow }: Colors): string {
  const { title, seed, changes, divergence, result, cause, decisions, rounds } = retelling;
  const story = rounds.flatMap(({ round, log }) => [
    ...(round === divergence?.round ? [red('From here on, this is only what was recorded.')] : []),
    ...log.map(safeText),
  ]);
  const ending = result === 'unfinished' ? 'The game is not over' : `The game was ${result}`;
  return [
    `${bold(safeLine(title))}, seed ${safeLine(seed)}`,
    '',
    ...story,
    '',
    safeLine(`${ending} after ${counted(decisions, 'answer')}${cause ? `: ${cause}` : ''}`).replace(
      /\.?$/,
      '.',
    ),
    ...changes.map((change) => yellow(safeLine(change))),
    divergence
      ? red(safeLine(divergenceText(divergence)))
      : `Every round ${changes.length > 0 ? 'still ' : ''}goes as recorded.`,
  ].join('\n');
}
