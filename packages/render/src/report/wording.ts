import type { Interval } from '@shamble/engine';
import { wordings } from '../games/index.ts';
import { counted, list, noun } from '../sentences/english.ts';
import { percent } from '../sentences/percent.ts';
import type { Comparison, GoalRecord, Report, Summary, TypicalGame } from './report.ts';

const GAME = noun('game');
const ROUND = noun('round');

/** A number with one decimal at most. */
export function figure(value: number): string {
  return String(Math.round(value * 10) / 10 + 0);
}

function points(fraction: number): string {
  if (fraction === 0) return '0';
  return `${fraction < 0 ? '−' : '+'}${figure(Math.abs(fraction) * 100)}`;
}

export function intervalText([low, high]: Interval): string {
  return `${percent(low)} to ${percent(high)}`;
}

/** The team that begins a game of the report, or of one line of its sweep. */
export function teamText(report: Report, { teamSize, addedToTeam }: Summary = report): string {
  const team = counted(teamSize + addedToTeam, noun(wordings[report.game].member));
  return addedToTeam > 0 ? `${team} (${teamSize}, and ${addedToTeam} that the mission adds)` : team;
}

export function termsText(report: Report): string {
  const { games, bot, modes, seed } = report;
  const withModes = modes.length > 0 ? `, with ${list(modes)}` : '';
  return `${counted(games, GAME)} by the ${bot} bot, ${teamText(report)}${withModes}, seed ${seed}`;
}

export function winRateSentence({ bot, wins, games, winRate, interval }: Report): string {
  return `The ${bot} bot won ${wins} of ${counted(games, GAME)}: ${percent(winRate)} (95% interval ${intervalText(interval)}).`;
}

export function comparisonSentence({ difference, interval: [low, high] }: Comparison): string {
  const change = `The other version’s win rate differs by ${points(difference)} points (95% interval ${points(low)} to ${points(high)})`;
  if (low > 0) return `${change}: it is easier for the bot.`;
  if (high < 0) return `${change}: it is harder for the bot.`;
  return `${change}: these games cannot tell the two apart.`;
}

export function lengthSentence({ medianRounds, meanRounds, unfinished, roundCap }: Report): string {
  const length = `The median game took ${counted(medianRounds ?? 0, ROUND)}; the mean is ${figure(meanRounds)}.`;
  if (unfinished === 0) return length;
  return `${length} ${counted(unfinished, GAME)} hit the cap of ${counted(roundCap, ROUND)}: unfinished, not lost.`;
}

export function goalTiming({ medianRound }: GoalRecord): string {
  return medianRound === null ? 'never' : `round ${medianRound}`;
}

export function typicalText({ rounds, cause }: TypicalGame): string {
  return `${cause.replace(/\.$/, '')}, in round ${rounds}`;
}

export function neverFiredTitle({ game }: Report): string {
  return wordings[game].titles.neverFired;
}

export function unenforcedTitle({ game }: Report): string {
  return wordings[game].titles.unenforced;
}

export const GAUGE_TITLES = {
  zombies: 'Zombies in play',
  survivors: 'Survivors alive',
  life: 'The survivors’ life',
  library: 'Cards in the library',
} as const;
