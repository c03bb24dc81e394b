import { FEATURES } from '../../src/zombicide/bot/judgement/features.ts';
import { addUp, SITUATION_ROW } from '../../src/zombicide/bot/judgement/network.ts';
import { Sheet } from '../../src/zombicide/bot/judgement/sheet.ts';
import { describeSpot } from '../../src/zombicide/bot/judgement/spot.ts';
import type { Menu } from '../../src/zombicide/bot/menu/index.ts';
import { spread } from './spread.ts';

export const CRITIC_WIDTH = 64;
const MOST_LESSONS = 24;
const EXTRAS = ['done', 'rounds', 'dead', 'spare', 'xp', 'strength'] as const;

/** Its lines of weights. Unlike the bot, it is told which lesson is being played. */
export const CRITIC_LINES: readonly string[] = [
  ...['own', 'settled', 'waiting'].flatMap((whose) => FEATURES.map((name) => `${whose} ${name}`)),
  ...EXTRAS,
  ...Array.from({ length: MOST_LESSONS }, (_, lesson) => `lesson ${lesson}`),
  'value',
];

const scratch = new Sheet();
const sums = new Float64Array(CRITIC_LINES.length);

function gather(sheet: Sheet, row: number, offset: number, share: number): void {
  for (let entry = sheet.starts[row] ?? 0; entry < sheet.endOf(row); entry++) {
    const line = offset + (sheet.features[entry] as number);
    sums[line] = (sums[line] as number) + share * (sheet.values[entry] as number);
  }
}

/** One row: the situation, and the spots at which the survivor and the others stand. */
export function overviewOf({ reading, sheet }: Menu, lesson: number, done: number): Sheet {
  const { mates, self, scene } = reading;
  sums.fill(0);
  gather(sheet, SITUATION_ROW, 0, 1);
  gather(sheet, SITUATION_ROW + 1, 0, 1);
  scratch.clear();
  const rows = new Map<number, number>();
  for (const { zone, isWaiting } of mates) {
    const row = rows.get(zone) ?? describeSpot(reading, { zone, isSeated: false, actions: 1 }, scratch);
    rows.set(zone, row);
    gather(scratch, row, (isWaiting ? 2 : 1) * FEATURES.length, 1.5 / mates.length);
  }
  const team = [self, ...mates];
  const mean = (of: (member: typeof self) => number): number =>
    team.reduce((sum, member) => sum + of(member), 0) / team.length;
  const extras = {
    done: 2 * done,
    rounds: scene.table.round / 20,
    dead: scene.table.survivors.filter(({ status }) => status === 'dead').length / 2,
    spare: mean(({ fighter }) => fighter.spare),
    xp: mean(({ survivor }) => Math.min(50, survivor.xp)) / 20,
    strength: mean(({ fighter }) => fighter.actions * Math.max(fighter.melee.hits, fighter.ranged.hits)) / 6,
  };
  sums.set(EXTRAS.map((name) => extras[name]), 3 * FEATURES.length);
  sums[3 * FEATURES.length + EXTRAS.length + lesson] = 1;

  let size = 0;
  for (let line = 0; line < sums.length; line++) if (sums[line] !== 0) size++;
  const overview = new Sheet(size);
  overview.addRow();
  for (let line = 0; line < sums.length; line++) overview.put(line, sums[line] as number);
  return overview;
}

/** Estimates the reward that is still to come. It serves only to train the bot. */
export class Critic {
  readonly #weights: Float64Array;
  readonly #sums = new Float64Array(CRITIC_WIDTH);

  constructor(weights: Float64Array) {
    this.#weights = weights;
  }

  value(overview: Sheet): number {
    const weights = this.#weights;
    const output = weights.length - CRITIC_WIDTH;
    addUp(overview, 0, weights, CRITIC_WIDTH, this.#sums.fill(0), 0);
    let value = 0;
    for (let unit = 0; unit < CRITIC_WIDTH; unit++)
      value += Math.max(0, this.#sums[unit] as number) * (weights[output + unit] as number);
    return value;
  }

  /** Adds the gradient that brings the estimate nearer to a target. */
  learn(overview: Sheet, target: number, gradient: Float64Array): void {
    const error = target - this.value(overview);
    const slopes = this.#sums;
    const output = gradient.length - CRITIC_WIDTH;
    for (let unit = 0; unit < CRITIC_WIDTH; unit++) {
      const sum = Math.max(0, slopes[unit] as number);
      gradient[output + unit] = (gradient[output + unit] as number) + error * sum;
      slopes[unit] = sum > 0 ? error * (this.#weights[output + unit] as number) : 0;
    }
    spread(overview, 0, slopes, 0, CRITIC_WIDTH, gradient);
  }
}
