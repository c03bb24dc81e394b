import { percent, type Report, teamText } from '@shamble/render';
import type { WinRates } from './options.ts';

/** A sentence for each team size whose win rate lies outside the range. The ends are inside. */
export function missedWinRates(report: Report, { least, most }: WinRates): string[] {
  const others = report.sweep?.filter(({ teamSize }) => teamSize !== report.teamSize) ?? [];
  // Divide last: 161 of 500 is 32.2 to the last bit, but 32.2 × 500 is a hair over 16,100.
  const isOutside = ({ wins, games }: Pick<Report, 'wins' | 'games'>): boolean => {
    const rate = (wins * 100) / games;
    return rate < least || rate > most;
  };
  return [report, ...others]
    .filter(isOutside)
    .map(
      (summary) =>
        `With ${teamText(report, summary)} the win rate is ${percent(summary.winRate)}, outside the expected ${least}% to ${most}%.`,
    );
}
