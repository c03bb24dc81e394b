// Trains the Zombicide bot's judgement by letting it play. docs/bots.md explains the method.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { LEARNED } from '../src/zombicide/bot/judgement/learned.ts';
import { LINE_NAMES, SCALE, WIDTH, weightsFrom } from '../src/zombicide/bot/judgement/network.ts';
import { CRITIC_LINES } from './training/critic.ts';
import type { Brief, Report } from './training/learner.ts';
import { linesOf, moduleOf } from './training/lines.ts';
import { follow } from './training/matrices.ts';
import { settingsFrom } from './training/settings.ts';

const LEARNED_FILE = join(import.meta.dirname, '../src/zombicide/bot/judgement/learned.ts');
const CRITIC_FILE = join(import.meta.dirname, '../node_modules/.cache/critic.json');
const CRITIC_SCALE = 100_000;
const SECONDS_PER_SAVE = 60;
/** What is saved is a running mean of the weights, which plays better than the latest. */
const MEAN_DECAY = 0.9;

function shared(weights: Float64Array): Float64Array {
  const copy = new Float64Array(new SharedArrayBuffer(weights.byteLength));
  copy.set(weights);
  return copy;
}

function storedCritic(): Float64Array {
  if (!existsSync(CRITIC_FILE))
    return Float64Array.from(
      { length: CRITIC_LINES.length * WIDTH },
      () => (Math.random() - 0.5) / 10,
    );
  return weightsFrom(JSON.parse(readFileSync(CRITIC_FILE, 'utf8')), CRITIC_LINES, CRITIC_SCALE);
}

function summaryOf(reports: readonly Report[]): string {
  const games = reports.flatMap((report) => report.games);
  const decisions = reports.reduce((sum, report) => sum + report.decisions, 0);
  const entropy = reports.reduce((sum, report) => sum + report.entropy, 0) / reports.length;
  const lessons = [...new Set(games.map(({ lesson }) => lesson))].sort().map((name) => {
    const played = games.filter(({ lesson }) => lesson === name);
    const mean = (of: (game: (typeof games)[number]) => number): number =>
      Math.round(played.reduce((sum, game) => sum + of(game), 0) / played.length);
    return `  ${name}: ${mean(({ isWon }) => 100 * Number(isWon))}% won, ${mean(({ done }) => 100 * done)}% done, ${mean(({ rounds }) => rounds)} rounds`;
  });
  return [
    `${games.length} games, ${decisions} decisions, entropy ${entropy.toFixed(2)}`,
    ...lessons,
  ].join('\n');
}

const settings = settingsFrom(process.argv.slice(2));
const brief: Brief = {
  settings,
  bot: shared(weightsFrom(LEARNED)),
  critic: shared(storedCritic()),
};
const mean = Float64Array.from(brief.bot);
const reports: Report[] = [];

function save(): void {
  writeFileSync(LEARNED_FILE, moduleOf(linesOf(mean, LINE_NAMES, SCALE)));
  mkdirSync(dirname(CRITIC_FILE), { recursive: true });
  writeFileSync(CRITIC_FILE, JSON.stringify(linesOf(brief.critic, CRITIC_LINES, CRITIC_SCALE)));
  if (reports.length > 0) console.log(summaryOf(reports.splice(0)));
}

for (let count = 0; count < settings.workers; count++) {
  const learner = new Worker(new URL('training/learner.ts', import.meta.url), {
    workerData: brief,
    resourceLimits: { maxYoungGenerationSizeMb: 48 },
  });
  learner.on('message', (report: Report) => {
    reports.push(report);
    follow(mean, brief.bot, MEAN_DECAY);
  });
}
setInterval(save, SECONDS_PER_SAVE * 1000).unref();
process.once('beforeExit', save);
