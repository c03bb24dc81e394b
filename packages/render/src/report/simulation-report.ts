import {
  causeIn,
  emptyScores,
  type GameResult,
  isZombicide,
  rowOf,
  type Scores,
  Simulation,
  type Study,
  type Subject,
  type Tally,
  type Variant,
} from '@shamble/engine';
import { gameOf } from '@shamble/schema';
import { wordings } from '../games/index.ts';
import { combined, medianOf, ranked, ratio, roundsOf, sumOf } from './histogram.ts';
import type { Cause, GameLength, GoalRecord, Report, RoundRecord, TypicalGame } from './report.ts';
import { causeText, deathText, notesOn } from './subject-words.ts';
import { comparisonWith, lengthsOf, summaryOf } from './summary.ts';

interface Ending extends Cause {
  readonly key: string;
}

/** The ways in which games with this result ended, the commonest first. */
function endingsOf(subject: Subject, { endings }: Scores, result: GameResult): Ending[] {
  const counts = Object.entries(endings).map(([key, rounds]) => [key, sumOf(rounds)] as const);
  return ranked(counts).flatMap(([key, count]) => {
    const cause = causeIn(key, result);
    return cause === undefined ? [] : [{ key, cause: causeText(subject, cause), count }];
  });
}

function typicalGame(simulation: Simulation, scores: Scores, ending?: Ending): TypicalGame | null {
  if (!ending) return null;
  const rounds = medianOf(rowOf(scores.endings, ending.key)) ?? 0;
  const game = rowOf(scores.firstGames, ending.key)[rounds] ?? 1;
  return { seed: simulation.seedOf(game), rounds, cause: ending.cause };
}

function gameLengths(scores: Scores): GameLength[] {
  const wins = lengthsOf(scores, 'won');
  const losses = lengthsOf(scores, 'lost');
  const unfinished = lengthsOf(scores, 'unfinished');
  return roundsOf(combined([wins, losses, unfinished])).map((round) => ({
    round,
    wins: wins[round] ?? 0,
    losses: losses[round] ?? 0,
    unfinished: unfinished[round] ?? 0,
  }));
}

function goalRecords(subject: Subject, { goals }: Scores): GoalRecord[] {
  return (wordings[gameOf(subject.content)].goals?.(subject.content, subject.catalog) ?? []).map(
    ({ key, text }) => {
      const rounds = rowOf(goals, key);
      const byRound = roundsOf(rounds).map((round) => ({ round, games: rounds[round] ?? 0 }));
      return { text, games: sumOf(rounds), medianRound: medianOf(rounds), byRound };
    },
  );
}

function timelineOf({ content }: Subject, { gauges }: Scores): RoundRecord[] {
  const going = rowOf(gauges, 'games');
  return roundsOf(going).map((round) => {
    const games = going[round] ?? 0;
    const mean = (gauge: string): number => ratio(rowOf(gauges, gauge)[round] ?? 0, games);
    const record = { round, games, zombies: mean('zombies'), survivors: mean('survivors') };
    return { ...record, ...wordings[gameOf(content)].gauges?.(mean) };
  });
}

function deathsOf({ deaths }: Scores): Report['deaths'] {
  const causes = Object.entries(deaths).map(([cause, zones]) => [cause, sumOf(zones)] as const);
  const zones = Object.entries(combined(Object.values(deaths)));
  return {
    byCause: ranked(causes).map(([cause, count]) => ({ cause: deathText(cause), count })),
    byZone: ranked(zones).map(([zone, count]) => ({ zone, count })),
  };
}

/** Puts a tally, whole or partial, into figures and words. It plays no game. */
export function simulationReport(study: Study, tally: Tally): Report {
  const simulation = new Simulation(study);
  const { main, versus, sweep, variants } = simulation;
  const { subject, game } = main;
  const { rules } = game.engine;
  const scoresOf = (variant: Variant): Scores => tally[variants.indexOf(variant)] ?? emptyScores();
  const scores = scoresOf(main);
  const victories = endingsOf(subject, scores, 'won');
  const defeats = endingsOf(subject, scores, 'lost');
  return {
    ...summaryOf(main, scores),
    game: rules.game,
    rulesVersion: rules.version,
    players: rules.seats,
    modes: isZombicide(game) ? [...game.plan.modes].sort() : [],
    bot: study.bot,
    seed: study.seed,
    roundCap: study.roundCap,
    notes: notesOn(study),
    medianRounds: medianOf(combined(Object.values(scores.endings))),
    lengths: gameLengths(scores),
    victories: victories.map(({ cause, count }) => ({ cause, count })),
    defeats: defeats.map(({ cause, count }) => ({ cause, count })),
    goals: goalRecords(subject, scores),
    timeline: timelineOf(subject, scores),
    deaths: deathsOf(scores),
    neverFired: (wordings[rules.game].firing?.(subject.content, subject.catalog) ?? [])
      .filter(({ key }) => sumOf(rowOf(scores.used, key)) === 0)
      .map(({ text }) => text),
    unenforced: rules.unenforced,
    typical: {
      win: typicalGame(simulation, scores, victories[0]),
      loss: typicalGame(simulation, scores, defeats[0]),
    },
    ...(sweep.length > 0 && { sweep: sweep.map((each) => summaryOf(each, scoresOf(each))) }),
    ...(versus && { comparison: comparisonWith(versus, scoresOf(versus)) }),
  };
}
