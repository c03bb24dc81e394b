import { UNITS, WIDTH } from '../../src/zombicide/bot/judgement/network.ts';
import { LINE_NAMES } from '../../src/zombicide/bot/judgement/weights.ts';

/** What a feature adds to a score before any training, so that the first games are worth learning from. */
// biome-ignore format: one line for each subject
const COMMON_SENSE: Readonly<Record<string, number>> = {
  likelyBites: -1.5, bitesPastHelp: -1.5, bitesKill: -1, likelyArrivals: -0.7, stubbornArrivals: -1, extraBites: -0.7,
  spawnHere: -1, toMates: -1, matesLeftBehind: -0.5, leavesCar: 0.5,
  towardsNext: 2.5, towardsNextWhileStalled: 1, actionsThere: 3,
  end: -2.5, makeNoise: -5, prepares: -1.5, raisesDanger: -0.5,
  kills: 2.5, fastKills: 0.7, monsterKills: 4, quarryKills: 6, spray: -7, burn: -5, burnsNeededFuel: -4,
  savesSelf: 2.5, savesSettled: 2.5, savesWaiting: 1, keepsOffSelf: 0.7, keepsOffMates: 0.5,
  searchForMission: 1.5, gain: 3, trade: -1.5, tidy: -1.5,
  step: 3, stepIsNext: 2, escape: 7, stragglers: -2,
  open: -2.5, opensToNext: 5.5, opensToRoom: 1.5, opensWhileStalled: 1.5, zombiesAtTheDoor: -0.7,
  takeWheel: -2.5, takeSeat: -3.5, boardsOwnCar: 7, killsByRoad: 1.5, runsOverMates: -3,
};

export function randomWeights(length: number, size: number): Float64Array {
  return Float64Array.from({ length }, () => size * (2 * Math.random() - 1));
}

export function firstGuess(): Float64Array {
  const weights = randomWeights(LINE_NAMES.length * WIDTH, 0.2);
  LINE_NAMES.forEach((name, line) => {
    weights[line * WIDTH + UNITS] = COMMON_SENSE[name] ?? 0;
  });
  return weights;
}
