import {
  type Answer,
  EMPTY_TALLY,
  mergeTallies,
  Simulation,
  type Study,
  type Tally,
} from '@shamble/engine';
import { messageOf } from '@shamble/schema/internal';

/** Either every `stride`th game from `first` to `last`, or the moves of the game with a seed. */
export type Job = { readonly study: Study } & (
  | { readonly first: number; readonly stride: number; readonly last: number }
  | { readonly seed: string }
);

export type News =
  | { readonly kind: 'played'; readonly games: number; readonly tally: Tally }
  | { readonly kind: 'answers'; readonly answers: readonly Answer[] }
  | { readonly kind: 'fault'; readonly message: string };

const NEWS_EVERY_MS = 200;

const tell = (news: News): void => postMessage(news);

function work(job: Job): void {
  const simulation = new Simulation(job.study);
  if ('seed' in job) {
    tell({
      kind: 'answers',
      answers: simulation.replay(job.seed).moves.map(({ answer }) => answer),
    });
    return;
  }
  let [games, tally, due] = [0, EMPTY_TALLY, 0];
  for (let game = job.first; game <= job.last; game += job.stride) {
    tally = mergeTallies(tally, simulation.play(game));
    games++;
    if (performance.now() < due && game + job.stride <= job.last) continue;
    tell({ kind: 'played', games, tally });
    [games, tally, due] = [0, EMPTY_TALLY, performance.now() + NEWS_EVERY_MS];
  }
}

addEventListener('message', ({ data }: MessageEvent<Job>) => {
  try {
    work(data);
  } catch (error) {
    tell({ kind: 'fault', message: messageOf(error) });
  }
});
