import { ABANDONED_HEADING, divergenceText, type ReplayCheck } from '@shamble/play';
import { counted } from '@shamble/schema/internal';
import { type Colors, safeLine, safeText } from '../terminal.ts';

/** The recorded log, then the verdict, so that the verdict is what stays on the screen. */
export function replayText(check: ReplayCheck, { bold, red, yellow }: Colors): string {
  const { title, seed, changes, divergence, result, cause, decisions, rounds } = check;
  const story = rounds.flatMap(({ round, log }) => [
    ...(round === divergence?.round ? [red('From here on, this is only what was recorded.')] : []),
    ...log.map(safeText),
  ]);
  const abandoned = check.abandoned.flatMap(({ log }) => log.map(safeText));
  const ending = result === 'unfinished' ? 'The game is not over' : `The game was ${result}`;
  return [
    `${bold(safeLine(title))}, seed ${safeLine(seed)}`,
    '',
    ...story,
    ...(abandoned.length > 0 ? ['', red(ABANDONED_HEADING), ...abandoned] : []),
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
