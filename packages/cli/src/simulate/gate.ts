import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { hasSwappedDeck, type Study } from '@shamble/engine';
import { percent, type Report, teamText } from '@shamble/render';
import { DiskCollections } from '../files/collections.ts';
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

/** The band that the file's collection sets for its difficulty. It is for the mission as it stands. */
export function policyBand(path: string, { subject, bot, sweep }: Study): WinRates | undefined {
  const { content, seating } = subject;
  const isUsual = bot === 'reference' && !sweep && Object.keys(seating).length === 0;
  if (content.kind !== 'mission' || !content.difficulty || !isUsual) return undefined;
  if (hasSwappedDeck(subject) || !existsSync(path)) return undefined;
  const band = new DiskCollections().policyOf(resolve(path))?.['win-rates']?.[content.difficulty];
  return band && { least: band.min, most: band.max };
}
