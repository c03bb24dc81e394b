import { Chance } from '../../../kernel/chance.ts';
import type { Menu } from '../menu/index.ts';
import { LEARNED } from './learned.ts';
import { Network, weightsFrom } from './network.ts';

/** Picks one of a menu's intents, by its index. */
export type Judge = (menu: Menu) => number;

/** After so many rounds without progress, the best intent is plainly not working. */
const PATIENCE = 5;
/** The most that chance then adds to a score: for each further round, and in all. */
const WHIM = { perRound: 0.5, most: 4, steps: 1000 };

let learned: Network | undefined;

/** Takes the intent that scores highest. A team that is stuck tries others, by a seeded chance. */
export function learnedJudge(seed: string): Judge {
  learned ??= new Network(weightsFrom(LEARNED));
  const network = learned;
  const chance = Chance.fromSeed(seed);
  return ({ rows, intents, reading }) => {
    const stalled = reading.destinations.step ? reading.stalled : 0;
    const whim = Math.min(WHIM.most, WHIM.perRound * (stalled - PATIENCE));
    let [best, toBeat] = [0, -Infinity];
    network.score(rows, intents).forEach((score, index) => {
      const total =
        whim > 0 ? score + (whim * chance.below('bot', WHIM.steps)) / WHIM.steps : score;
      if (total > toBeat) [best, toBeat] = [index, total];
    });
    return best;
  };
}
