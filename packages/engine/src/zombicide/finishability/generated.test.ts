import { builtInLibrary } from '@shamble/packs';
import { catalogFor } from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import { RuleLoopError } from '../../kernel/errors.ts';
import { finishabilityOf } from './decide.ts';
import { FEATURES } from './testing/features.ts';
import { generateMission } from './testing/mission-generator.ts';
import { canBeWon, dealOf, everyDeal, playRoute } from './testing/referees.ts';

const catalog = catalogFor(builtInLibrary, ['toxic-city-mall', 'prison-outbreak']);
const scale = Number(process.env.FINISHABILITY_SCALE ?? 1);
const timeout = 120_000 * scale;

const generate = (size, count) =>
  Array.from({ length: count * scale }, (_, index) => {
    const seed = `${size} ${index}`;
    return { seed, ...generateMission(seed, size, catalog) };
  });

const share = (items, test) => items.filter(test).length / items.length;

/** Holds a verdict to the engine's own moves, and says whether all its games could be searched. */
function agrees({ seed, mission }, verdict) {
  const won = (deal) => canBeWon(mission, catalog, deal, 2000);
  if (verdict.route) expect(playRoute(mission, catalog, verdict.route), seed).toBe('won');
  if (verdict.answer === 'undecided') return true;
  const deals = verdict.answer === 'depends' ? [dealOf(verdict.deal)] : everyDeal(mission);
  const results = deals.map(won);
  expect(results, `${seed} is ${verdict.answer}`).not.toContain(verdict.answer !== 'finishable');
  return !results.includes('too-large');
}

describe('generated missions', () => {
  it('are at least 95% decided, and every route is played to a win', { timeout }, () => {
    const cases = generate('full', 200).map((one) => ({
      ...one,
      ...finishabilityOf(one.mission, catalog),
    }));
    for (const { seed, mission, route } of cases)
      if (route) expect(playRoute(mission, catalog, route), seed).toBe('won');

    expect(share(cases, ({ answer }) => answer !== 'undecided')).toBeGreaterThanOrEqual(0.95);
    expect(share(cases, ({ answer }) => answer === 'finishable')).toBeGreaterThan(0.4);
    expect(share(cases, ({ obstacle }) => obstacle)).toBeGreaterThan(0.2);
    expect(new Set(cases.flatMap(({ features }) => features))).toEqual(
      new Set(Object.keys(FEATURES)),
    );
    const steps = new Set(cases.flatMap(({ route }) => route?.legs.map(({ kind }) => kind) ?? []));
    for (const kind of ['open', 'switch', 'break', 'enter', 'act', 'choose', 'search', 'kill'])
      expect(steps).toContain(kind);
  });

  it('get the verdict that a search of all the engine’s moves gives, on tiny boards', {
    timeout,
  }, () => {
    const cases = generate('tiny', 100).map((one) => ({
      ...one,
      ...finishabilityOf(one.mission, catalog),
    }));
    expect(share(cases, (one) => agrees(one, one))).toBeGreaterThan(0.9);
    expect(share(cases, ({ answer }) => answer !== 'undecided')).toBeGreaterThanOrEqual(0.95);
    for (const wanted of ['finishable', 'unfinishable'])
      expect(share(cases, ({ answer }) => answer === wanted)).toBeGreaterThan(0.25);
    expect(cases.map(({ answer }) => answer)).toContain('depends');
  });

  it('get no false verdict when their rules are put together at random', { timeout }, () => {
    const answers = generate('wild', 60).flatMap((one) => {
      try {
        const verdict = finishabilityOf(one.mission, catalog);
        return agrees(one, verdict) ? [verdict.answer] : [];
      } catch (error) {
        if (error instanceof RuleLoopError) return [];
        throw error;
      }
    });
    for (const wanted of ['finishable', 'unfinishable'])
      expect(share(answers, (answer) => answer === wanted)).toBeGreaterThan(0.25);
  });
});
