import {
  ContentError,
  compileGame,
  finishabilityOf,
  playOut,
  RuleLoopError,
  randomBot,
} from '@shamble/engine';
import { moduleIds } from '@shamble/schema';
import { describe, expect, it } from 'vitest';
import {
  canBeWon,
  dealOf,
  everyDeal,
  playRoute,
} from '../packages/engine/src/zombicide/finishability/testing/referees.ts';
import { generateMissions } from './generate.ts';
import { scale, seed, timeout } from './scale.ts';
import { MISSION, marksIn } from './shapes.ts';

/** The result, or nothing if the validator would report the mission as unplayable. */
function unlessUnplayable(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof RuleLoopError || error instanceof ContentError) return undefined;
    throw error;
  }
}

const seen = new Set();
const generated = (name, size, count, known) => [
  ...generateMissions(`${seed}${name}`, count * scale, size, known),
];
const judged = (missions) =>
  missions.flatMap((one) => {
    const verdict = unlessUnplayable(() => finishabilityOf(one.mission, one.catalog));
    return verdict ? [{ ...one, verdict, file: `${one.seed}: ${JSON.stringify(one.data)}` }] : [];
  });
// It takes more missions for the deepest keys to turn up than there is time to judge.
const full = judged(generated('', 'full', 350, seen).slice(0, 150 * scale));
const tiny = judged(generated('', 'tiny', 40, seen));
// The others are drawn toward what has not turned up yet, so only these are a fair sample.
const fair = judged(generated(' fair', 'full', 100, new Set(marksIn(MISSION).keys())));
const all = [...full, ...tiny, ...fair];

const answering = (cases, answer) => cases.filter(({ verdict }) => verdict.answer === answer);

describe('the generated missions', () => {
  it('use every key, word and fixed value of the format, traits among them', () => {
    const missing = [...marksIn(MISSION)].filter(([mark]) => !seen.has(mark));
    expect(missing.map(([, path]) => path)).toEqual([]);
  });

  it('use every module', () => {
    expect(new Set(all.flatMap(({ catalog }) => [...catalog.modules]))).toEqual(new Set(moduleIds));
  });

  it('are of both kinds, and seldom left undecided', () => {
    const share = (answer) => answering(fair, answer).length / fair.length;
    if (scale > 1)
      console.log(
        ['finishable', 'unfinishable', 'depends', 'undecided']
          .map((answer) => `${answer}: ${answering(fair, answer).length}`)
          .join(', '),
      );
    expect(share('finishable')).toBeGreaterThan(0.4);
    expect(share('unfinishable')).toBeGreaterThan(0.1);
    // The aim is 1%. A sample of this size may show three standard errors more.
    expect(share('undecided')).toBeLessThan(0.01 + 3 * Math.sqrt(0.01 / fair.length));
  });
});

it('wins by every route, in a fresh game that refuses whatever is not legal', { timeout }, () => {
  for (const { mission, catalog, verdict, file } of all)
    if (verdict.route) expect(playRoute(mission, catalog, verdict.route), file).toBe('won');
});

describe('a mission that is called unfinishable', () => {
  /** Help that a game with zombies off and a fixed team never gives. */
  const ABSENT = ['zombies', 'skill', 'campaign'];

  it('is won by no sequence of moves, on a tiny board', { timeout }, () => {
    const refuted = tiny.filter(
      ({ verdict: { answer, seating, help } }) =>
        answer === 'unfinishable' ||
        (answer === 'depends' && !seating && help.every(({ kind }) => ABSENT.includes(kind))),
    );
    const searched = refuted.filter(({ mission, catalog, verdict, file }) => {
      const deals = verdict.deal?.length > 0 ? [dealOf(verdict.deal)] : everyDeal(mission);
      const results = deals.map((deal) =>
        unlessUnplayable(() => canBeWon(mission, catalog, deal, 1500)),
      );
      expect(results, file).not.toContain(true);
      return !results.includes('too-large');
    });
    expect(searched.length).toBeGreaterThan(refuted.length / 2);
  });

  it('is won by neither bot, with the zombies on', { timeout }, () => {
    for (const { mission, catalog, file } of answering(all, 'unfinishable')) {
      const { engine, referenceBot } = compileGame(mission, catalog);
      for (const [index, bot] of [referenceBot, randomBot, randomBot, randomBot].entries()) {
        const result = unlessUnplayable(() => {
          const state = engine.start(`game ${index}`);
          playOut(engine, state, bot(`game ${index}`), { roundCap: 15 });
          return state.outcome?.result;
        });
        expect(result, file).not.toBe('won');
      }
    }
  });
});
