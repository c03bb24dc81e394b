import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { compileGame, playOut, randomBot } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { catalogFor, contentsOf } from '@shamble/schema';
import { counterGame } from './engine/counter-game.ts';
import { SHAMBLE, type Timing, timeProcess } from './lib/processes.ts';
import { atLeast, atMost, type Target } from './lib/target.ts';

const PACK = 'toxic-city-mall';
const FOLDER = join(import.meta.dirname, '../content', PACK, 'missions');
const FILE = 'm05-mall-raid.yaml';
const WARM_UP_SECONDS = 8;
const SAMPLES = 41;
const SAMPLE_SECONDS = 0.2;
const REFERENCE_GAMES = 200;
const PEER_MOVES = 500_000;
/** Enough to outweigh the seconds that each worker takes to warm up. */
const WORKER_GAMES = 1500;

/** Processor time, the garbage collector's threads included, so that a busy machine matters less. */
function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Steps a second, from a function that plays one game and returns its steps. */
function rateOf(playGame: () => number, seconds = SAMPLE_SECONDS): number {
  const start = cpuSeconds();
  let steps = 0;
  while (cpuSeconds() - start < seconds) steps += playGame();
  return steps / (cpuSeconds() - start);
}

const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

function mallRaid(): (bot: 'random' | 'reference') => number {
  const catalog = catalogFor(builtInLibrary, [PACK]);
  const mission = contentsOf(catalog.packs, 'mission').find(({ code }) => code === 'M05');
  if (!mission) throw new Error(`${PACK} has no mission M05.`);
  const { engine, referenceBot } = compileGame(
    mission,
    catalogFor(builtInLibrary, mission.uses, PACK),
  );
  const played = { random: 0, reference: 0 };
  return (bot) => {
    const seed = `1-${++played[bot]}`;
    return playOut(engine, engine.start(seed), (bot === 'random' ? randomBot : referenceBot)(seed));
  };
}

async function inOneThread(): Promise<Target[]> {
  const playPeer = await counterGame();
  const play = mallRaid();
  const playAtRandom = (): number => play('random');
  // The compiler takes some seconds to reach the full speed of either.
  for (const playGame of [playPeer, playAtRandom]) rateOf(playGame, WARM_UP_SECONDS);
  // The two take short turns, so that they meet the same machine.
  const samples = Array.from({ length: SAMPLES }, () => ({
    moves: rateOf(playPeer),
    decisions: rateOf(playAtRandom),
  }));
  const moves = median(samples.map((sample) => sample.moves));
  const decisions = median(samples.map((sample) => sample.decisions));

  const start = cpuSeconds();
  for (let game = 0; game < REFERENCE_GAMES; game++) play('reference');
  const seconds = cpuSeconds() - start;

  console.log(`boardgame.io: ${Math.round(moves)} moves a second`);
  console.log(`Random play on M05: ${Math.round(decisions)} decisions a second`);
  console.log(`${REFERENCE_GAMES} games by the reference bot: ${seconds.toFixed(1)} s`);
  return [
    atLeast(8, 'Random decisions for each move of boardgame.io', decisions / moves),
    atMost(1, 'Time of 200 reference games over 500,000 moves', seconds / (PEER_MOVES / moves)),
  ];
}

function simulate(bot: string, games: number, jobs: number): Timing {
  const flags = [`--bot=${bot}`, `--games=${games}`, `--jobs=${jobs}`];
  const timing = timeProcess([SHAMBLE, 'simulate', FILE, ...flags], FOLDER);
  const { seconds, megabytes } = timing;
  console.log(`${flags.join(' ')}: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
  return timing;
}

function asACommand(): Target[] {
  const few = simulate('random', 2000, 1);
  const many = simulate('random', 20_000, 1);
  const memory = atMost(1.15, 'Peak memory of ten times the games', many.megabytes / few.megabytes);
  if (availableParallelism() < 2) {
    return [memory, { text: 'Two workers over one: this machine has one core', met: false }];
  }
  const one = simulate('reference', WORKER_GAMES, 1);
  const two = simulate('reference', WORKER_GAMES, 2);
  return [memory, atLeast(1.8, 'Two workers over one', one.seconds / two.seconds)];
}

/** The Zombicide engine and its bot on M05, beside boardgame.io's reducer on the least of games. */
export default async function benchmark(): Promise<Target[]> {
  return [...(await inOneThread()), ...asACommand()];
}
