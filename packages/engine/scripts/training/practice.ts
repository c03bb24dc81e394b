import { playOut } from '../../src/kernel/bot.ts';
import type { Judge } from '../../src/zombicide/bot/judgement/judge.ts';
import type { Network } from '../../src/zombicide/bot/judgement/network.ts';
import { referenceBot } from '../../src/zombicide/bot/reference-bot.ts';
import type { Event } from '../../src/zombicide/model/protocol.ts';
import { type Choice, chancesOf, choiceOf, drawFrom } from './choice.ts';
import { type Overview, overviewOf, worthOf } from './critic.ts';
import type { Lesson } from './curriculum.ts';
import type { Settings } from './settings.ts';

/** A decision of a practice game, and what came of it. */
export interface Sample {
  readonly choice: Choice;
  readonly overview: Overview;
  readonly value: number;
  readonly round: number;
  reward: number;
  /** How much better things went than the critic expected, and what it should have expected. */
  advantage: number;
  target: number;
}

export interface Practice {
  readonly samples: readonly Sample[];
  readonly isWon: boolean;
  readonly rounds: number;
  /** The share of the mission's work that was done. */
  readonly done: number;
}

/** Doing all of a mission's work is worth 1. Giving up costs everyone's death as well, or hiding would pay. */
const COSTS = { death: 0.03, round: 0.001, givingUp: 0.2 };
const MOST_STALLED = 10;
const DISCOUNT_PER_ROUND = 0.998;
const LEAST_WORK = 15;
/** How much of its own hindsight the critic is taught, for each decision. */
const CRITIC_HINDSIGHT = 0.975;

/** The last of the work counts for more than the first. */
const prizeFor = (done: number): number => 0.6 * done + 0.4 * done * Math.abs(done);

/** Generalised advantage estimation (Schulman and others, 2016). */
function lookBack(samples: readonly Sample[], hindsight: number): void {
  let later: Sample | undefined;
  for (const sample of samples.toReversed()) {
    const discount = later && later.round > sample.round ? DISCOUNT_PER_ROUND : 1;
    const surprise = sample.reward + discount * (later?.value ?? 0) - sample.value;
    sample.advantage = surprise + discount * hindsight * (later?.advantage ?? 0);
    sample.target =
      sample.value +
      surprise +
      discount * CRITIC_HINDSIGHT * (later ? later.target - later.value : 0);
    later = sample;
  }
}

/** Plays one game, drawing each intent by the chance that its score gives it. */
export function practise(
  lesson: Lesson,
  number: number,
  network: Network,
  critic: Network,
  settings: Settings,
): Practice {
  const samples: Sample[] = [];
  const earn = (reward: number): void => {
    const latest = samples.at(-1);
    if (latest) latest.reward += reward;
  };
  let start: number | undefined;
  let done = 0;
  let isStuck = false;
  const judge: Judge = (menu) => {
    const { sheet, intents, reading } = menu;
    start ??= reading.work;
    const doneNow = Math.max(-1, (start - reading.work) / Math.max(LEAST_WORK, start));
    earn(prizeFor(doneNow) - prizeFor(done));
    isStuck = reading.bearings.step !== undefined && reading.stalled > MOST_STALLED;
    done = doneNow;
    const chances = chancesOf(network.score(sheet, intents));
    const chosen = drawFrom(chances);
    const overview = overviewOf(menu, number, done);
    samples.push({
      choice: choiceOf(sheet, intents, chances, chosen),
      overview,
      value: worthOf(critic, overview),
      round: reading.scene.table.round,
      reward: 0,
      advantage: 0,
      target: 0,
    });
    return chosen;
  };

  const game = lesson.game();
  const seed = `practice-${Math.random()}`;
  const state = game.engine.start(seed);
  const bot = referenceBot(game, seed, judge);
  const sink = (event: Event): void => {
    if (event.kind === 'wounded') earn(-settings.wound);
    else if (event.kind === 'died') earn(-COSTS.death);
  };
  for (let round = 1; state.decision && round <= lesson.roundCap && !isStuck; round++) {
    playOut(game.engine, state, bot, { roundCap: round, sink });
    earn(-COSTS.round);
  }
  const isWon = state.outcome?.result === 'won';
  if (isWon) earn(settings.win + prizeFor(1) - prizeFor(done));
  else if (!state.outcome) {
    const standing = state.world.table.survivors.filter(({ status }) => status === 'standing');
    earn(-COSTS.givingUp - standing.length * (2 * settings.wound + COSTS.death));
  }
  lookBack(samples, settings.hindsight);
  return { samples, isWon, rounds: game.engine.round(state), done: isWon ? 1 : done };
}
