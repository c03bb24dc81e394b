import { parentPort, workerData } from 'node:worker_threads';
import { Chance } from '../../src/kernel/chance.ts';
import { itemAt } from '../../src/kernel/piles.ts';
import { within } from '../../src/zombicide/bot/judgement/feature-rows.ts';
import { Network } from '../../src/zombicide/bot/judgement/network.ts';
import { drawFrom, reinforce } from './choice.ts';
import { correct } from './critic.ts';
import { curriculum } from './curriculum.ts';
import type { Sample } from './hindsight.ts';
import { follow } from './matrices.ts';
import { Optimiser } from './optimiser.ts';
import { freshSeed, practise } from './practice.ts';
import type { Settings } from './settings.ts';

export interface Brief {
  readonly settings: Settings;
  /** Weights, in memory that all learners share. */
  readonly bot: Float64Array;
  readonly critic: Float64Array;
}

/** What a learner reports after each bout of games. */
export interface Report {
  readonly games: { lesson: string; isWon: boolean; rounds: number; done: number }[];
  readonly decisions: number;
  readonly entropy: number;
}

const BATCHES_PER_BOUT = 8;
const PASSES = 2;
const CRITIC = { rate: 0.002, batch: 512, share: 0.7, meanDecay: 0.99 };
/** In standard deviations. */
const WILDEST_LUCK = 12;
const RETAKE_WEIGHT = 0.5;

const brief: Brief = workerData;
const { settings } = brief;
const lessons = curriculum();
const network = new Network(brief.bot);
const critic = new Network(brief.critic);
/** Games are judged by a running mean of the critic, which jitters less. */
const calmCritic = new Network(Float64Array.from(critic.weights));
const optimisers = { bot: new Optimiser(brief.bot), critic: new Optimiser(brief.critic) };
const allShares = lessons.reduce((sum, { share }) => sum + share, 0);
const lessonChances = lessons.map(({ share }) => share / allShares);
/** By lesson, the running mean of squared advantages, so that each counts alike. */
const variances: (number | undefined)[] = [];

/** Brings advantages to standard deviations, times a weight. */
function weigh(samples: readonly Sample[], variance: number, weight: number): readonly Sample[] {
  for (const sample of samples)
    sample.advantage = weight * within(WILDEST_LUCK, sample.advantage / Math.sqrt(variance + 1e-4));
  return samples;
}

function playBout(): { samples: Sample[]; games: Report['games'] } {
  const samples: Sample[] = [];
  const games: Report['games'] = [];
  const pupil = { network, critic: calmCritic, settings };
  while (samples.length < BATCHES_PER_BOUT * settings.batch) {
    const lesson = drawFrom(lessonChances);
    const { name, roundCap: lastRound, game: gameOf } = itemAt(lessons, lesson);
    const game = gameOf();
    const exercise = { game, lesson, state: game.engine.start(freshSeed()), lastRound };
    const { samples: played, retake, ...result } = practise(exercise, pupil);
    if (played.length === 0) continue;
    const square = played.reduce((sum, { advantage }) => sum + advantage ** 2, 0) / played.length;
    const variance = 0.97 * (variances[lesson] ?? square) + 0.03 * square;
    variances[lesson] = variance;
    samples.push(...weigh(played, variance, 1));
    games.push({ lesson: name, ...result });
    for (let count = 0; count < settings.retakes; count++) {
      const again = retake();
      if (again) samples.push(...weigh(practise(again, pupil).samples, variance, RETAKE_WEIGHT));
    }
  }
  return { samples, games };
}

const shuffled = (samples: readonly Sample[]): Sample[] =>
  Chance.fromSeed(String(Math.random())).shuffled('order', samples);

/** Returns the mean entropy of the choices. */
function teachBot(samples: readonly Sample[], rate: number): number {
  const { gradient } = optimisers.bot;
  const mean = samples.reduce((sum, { advantage }) => sum + advantage, 0) / samples.length;
  const batch = Math.floor(samples.length / BATCHES_PER_BOUT);
  let entropy = 0;
  for (let pass = 0; pass < PASSES; pass++) {
    shuffled(samples).forEach(({ choice, advantage }, index) => {
      if (choice.intents.length > 1)
        entropy += reinforce(network, choice, advantage - mean, settings.curiosity, gradient);
      if ((index + 1) % batch === 0) optimisers.bot.step(rate);
    });
  }
  return entropy / samples.length / PASSES;
}

/** Neighbouring decisions are much alike, so a share of them is enough. */
function teachCritic(samples: readonly Sample[]): void {
  shuffled(samples)
    .slice(0, CRITIC.share * samples.length)
    .forEach(({ overview, target }, index) => {
      correct(critic, overview, target, optimisers.critic.gradient);
      if ((index + 1) % CRITIC.batch !== 0) return;
      optimisers.critic.step(CRITIC.rate);
      follow(calmCritic.weights, critic.weights, CRITIC.meanDecay);
    });
}

const began = Date.now();
for (let spent = 0; spent < 1; spent = (Date.now() - began) / (settings.minutes * 60_000)) {
  const { samples, games } = playBout();
  teachCritic(samples);
  const entropy = teachBot(samples, settings.rate + spent * (settings.lastRate - settings.rate));
  parentPort?.postMessage({ games, decisions: samples.length, entropy } satisfies Report);
}
