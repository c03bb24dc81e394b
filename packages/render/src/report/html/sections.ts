import type { Subject } from '@shamble/engine';
import { type Geometry, type ZoneId, zoneAt } from '@shamble/engine';
import { sum } from '@shamble/schema/internal';
import { withDeaths } from '../../board/heat-map.ts';
import { boardScene, sceneSvg } from '../../board/index.ts';
import { percent } from '../../sentences/percent.ts';
import { type Child, element, embedded, type Markup } from '../../svg/element.ts';
import { roundStrip, shareBar } from '../charts/bars.ts';
import type { Tone } from '../charts/round-charts.ts';
import type { Cause, Report, Summary } from '../report.ts';
import {
  comparisonSentence,
  goalTiming,
  intervalText,
  neverFiredTitle,
  teamText,
  termsText,
  typicalText,
  unenforcedTitle,
} from '../wording.ts';
import { aside, barList, bullets, paragraph } from './parts.ts';

/** A report's deaths on a board. Those on tiles that are laid during play have no place on it. */
function deathsByZone({ deaths }: Report, geometry: Geometry): Map<ZoneId, number> {
  const counts = new Map<ZoneId, number>();
  for (const { zone: name, count } of deaths.byZone) {
    const zone = zoneAt(geometry, name);
    if (geometry.zones[zone]) counts.set(zone, (counts.get(zone) ?? 0) + count);
  }
  return counts;
}

export interface Section {
  readonly id: string;
  readonly title: string;
  readonly body: Child;
}

/** A section, or none if it would have nothing to say. */
export function section(id: string, title: string, wanted: unknown, body: () => Child): Section[] {
  return wanted ? [{ id, title, body: body() }] : [];
}

function winRates(rows: readonly (readonly [name: string, summary: Summary])[]): Markup {
  return barList(
    rows.map(([name, { winRate, interval }]) => ({
      name,
      value: `${percent(winRate)} (${intervalText(interval)})`,
      bar: shareBar(winRate, 'won', interval),
    })),
  );
}

function causes(counts: readonly Cause[], tone: Tone): Markup {
  const total = sum(counts.map(({ count }) => count));
  return barList(
    counts.map(({ cause, count }) => ({
      name: cause,
      value: `${count} (${percent(count / total)})`,
      bar: shareBar(count / total, tone),
    })),
  );
}

export function winRateSections(report: Report): Section[] {
  const { winRate, interval, wins, losses, unfinished, comparison, sweep } = report;
  return [
    ...section('win-rate', 'Win rate', true, () => [
      paragraph(
        element('strong', { class: 'headline' }, percent(winRate)),
        ' ',
        element('span', { class: 'interval' }, `95% interval ${intervalText(interval)}`),
      ),
      shareBar(winRate, 'won', interval),
      paragraph(`${wins} won, ${losses} lost, ${unfinished} unfinished: ${termsText(report)}.`),
      report.notes.map(aside),
    ]),
    ...section(
      'comparison',
      'Two versions on the same seeds',
      comparison,
      () =>
        comparison && [
          winRates([
            [`This version: ${report.title}`, report],
            [`The other: ${comparison.other.title}`, comparison.other],
          ]),
          paragraph(comparisonSentence(comparison)),
        ],
    ),
    ...section('sweep', 'Win rate by team size', sweep, () =>
      winRates((sweep ?? []).map((summary) => [teamText(report, summary), summary])),
    ),
  ];
}

export function endingSections({ defeats, victories, goals, games, lengths }: Report): Section[] {
  const lastRound = Math.max(1, lengths.at(-1)?.round ?? 1);
  return [
    ...section('defeats', 'Causes of defeat', defeats.length, () => causes(defeats, 'lost')),
    ...section('victories', 'Ways of winning', victories.length > 1, () =>
      causes(victories, 'won'),
    ),
    ...section('goals', 'When each goal falls', goals.length, () => [
      barList(
        goals.map((goal) => ({
          name: goal.text,
          value: goal.games > 0 ? `${percent(goal.games / games)}, ${goalTiming(goal)}` : 'never',
          bar: roundStrip(goal.byRound, lastRound),
        })),
      ),
      aside(
        `The share of games that reach it, and the median round. Each strip runs from round 1 to ${lastRound}.`,
      ),
    ]),
  ];
}

export function deathSections(report: Report, { content, catalog }: Subject): Section[] {
  const { byCause, byZone } = report.deaths;
  if (content.kind !== 'mission') return [];
  return section('deaths', 'Where survivors die', byZone.length, () => {
    const scene = boardScene(content, catalog);
    const map = sceneSvg(withDeaths(scene, deathsByZone(report, scene.geometry)), { legend: true });
    const worst = byZone.slice(0, 5).map(({ zone, count }) => `${zone} (${count})`);
    return [
      element('div', { class: 'map' }, embedded(map)),
      paragraph(`The deadliest zones: ${worst.join(', ')}.`),
      causes(byCause, 'lost'),
    ];
  });
}

export function closingSections(report: Report): Section[] {
  const { neverFired, unenforced, typical } = report;
  const games = [
    ['A win', typical.win],
    ['A loss', typical.loss],
  ] as const;
  return [
    ...section('never-fired', neverFiredTitle(report), neverFired.length, () =>
      bullets(neverFired),
    ),
    ...section('unenforced', unenforcedTitle(report), unenforced.length, () => [
      bullets(unenforced),
      aside('These are text alone, so the games were played without them.'),
    ]),
    ...section('typical', 'Typical games to replay', typical.win ?? typical.loss, () =>
      bullets(
        games.flatMap(([name, game]) =>
          game
            ? [[`${name}, seed `, element('code', {}, game.seed), `. ${typicalText(game)}.`]]
            : [],
        ),
      ),
    ),
  ];
}
