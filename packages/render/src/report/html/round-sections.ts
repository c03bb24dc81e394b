import { dangerLevels } from '@shamble/schema';
import { capitalise } from '@shamble/schema/internal';
import { lineChart, type Series, stackedColumns } from '../charts/round-charts.ts';
import type { Report } from '../report.ts';
import { GAUGE_TITLES, lengthSentence } from '../wording.ts';
import { aside, chartWithFigures, paragraph } from './parts.ts';
import { type Section, section } from './sections.ts';

const GAUGES = ['zombies', 'survivors', 'life', 'library'] as const;

export function lengthSection(report: Report): Section[] {
  const { lengths } = report;
  const results: Series[] = [
    { name: 'Won', tone: 'won', values: lengths.map(({ wins }) => wins) },
    { name: 'Lost', tone: 'lost', values: lengths.map(({ losses }) => losses) },
    { name: 'Unfinished', tone: 'unfinished', values: lengths.map((each) => each.unfinished) },
  ];
  const chart = {
    label: 'Games by the round in which they ended',
    rounds: lengths.map(({ round }) => round),
    series: results.filter(({ tone }) => tone !== 'unfinished' || report.unfinished > 0),
  };
  return section('length', 'Game length', lengths.length, () => [
    paragraph(lengthSentence(report)),
    chartWithFigures(chart, stackedColumns),
  ]);
}

export function timelineSections({ timeline }: Report): Section[] {
  const rounds = timeline.map(({ round }) => round);
  const danger = section('danger', 'Danger level', timeline[0]?.danger, () => {
    const series = dangerLevels.map((level) => ({
      name: capitalise(level),
      tone: level,
      values: timeline.map((record) => record.danger?.[level] ?? 0),
    }));
    const label = 'The share of games at each danger level, by round';
    return [
      aside('The share of the games still going, as each round begins.'),
      chartWithFigures({ label, rounds, series, shares: true }, stackedColumns),
    ];
  });
  const gauges = GAUGES.flatMap((gauge) => {
    const name = GAUGE_TITLES[gauge];
    const values = timeline.flatMap((record) => record[gauge] ?? []);
    const series = [{ name, tone: gauge === 'zombies' ? 'plain' : 'won', values } as const];
    return section(`gauge-${gauge}`, name, values.length, () => [
      aside('The mean of the games still going, as each round begins.'),
      chartWithFigures({ label: `${name}, by round`, rounds, series }, lineChart),
    ]);
  });
  return [...danger, ...gauges];
}
