import { percent, type Report, teamText } from '@shamble/render';
import type { WinRates } from './options.ts';

/** A sentence for each team size whose win rate lies outside the range. The ends are inside. */
export function missedWinRates(report: Report, { least, most }: WinRates): string[] {
  const others = report.sweep?.filter(({ teamSize }) => teamSize !== report.teamSize) ?? [];
  return [report, ...others]
    .filter(({ wins, games }) => wins * 100 < least * games || wins * 100 > most * games)
    .map(
      ({ teamSize, winRate }) =>
        `With ${teamText(report, teamSize)} the win rate is ${percent(winRate)}, outside the expected ${least}% to ${most}%.`,
    );
}
