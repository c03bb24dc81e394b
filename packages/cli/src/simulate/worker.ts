import { parentPort, workerData } from 'node:worker_threads';
import { EMPTY_TALLY, mergeTallies, Simulation, type Tally } from '@shamble/engine';
import { ContentError } from '@shamble/schema';

/** Game numbers at even steps. */
export interface Games {
  readonly first: number;
  readonly step: number;
  readonly count: number;
}

/** A fault in the content ends a batch. Any other fault ends the worker. */
export type Reply = { tally: Tally } | { game: number; problem: string };

const simulation = new Simulation(workerData);

function play({ first, step, count }: Games): Reply {
  let tally = EMPTY_TALLY;
  for (let game = first; game < first + count * step; game += step) {
    try {
      tally = mergeTallies(tally, simulation.play(game));
    } catch (error) {
      if (error instanceof ContentError) return { game, problem: error.message };
      throw error;
    }
  }
  return { tally };
}

parentPort?.on('message', (games: Games) => parentPort?.postMessage(play(games)));
