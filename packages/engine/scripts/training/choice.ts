import {
  type Network,
  type Rows,
  SITUATION_ROW,
  UNITS,
  WIDTH,
} from '../../src/zombicide/bot/judgement/network.ts';
import { Sheet } from '../../src/zombicide/bot/judgement/sheet.ts';
import { spread } from './spread.ts';

/** One decision as it was made, without the intents that had next to no chance. */
export interface Choice {
  readonly sheet: Sheet;
  readonly intents: readonly Rows[];
  readonly chosen: number;
  readonly chance: number;
}

const NEGLIGIBLE = 0.002;
/** A choice is not made more or less likely than this, against when it was made. */
const TRUST = 0.2;

export function chancesOf(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - top));
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.map((weight) => weight / total);
}

export function drawFrom(chances: readonly number[]): number {
  let left = Math.random();
  for (const [index, chance] of chances.entries()) {
    left -= chance;
    if (left <= 0) return index;
  }
  return chances.length - 1;
}

export function choiceOf(
  full: Sheet,
  all: readonly Rows[],
  chances: readonly number[],
  chosen: number,
): Choice {
  const rows = [SITUATION_ROW];
  const renumbered = (row: number): number => (rows.includes(row) ? rows.indexOf(row) : rows.push(row) - 1);
  const intents: Rows[] = [];
  let [total, position] = [0, 0];
  all.forEach(({ spot, deed }, index) => {
    const chance = chances[index] ?? 0;
    if (index === chosen) position = intents.length;
    else if (chance < NEGLIGIBLE) return;
    total += chance;
    intents.push({ spot: renumbered(spot), deed: renumbered(deed) });
  });
  const startOf = (row: number): number => full.starts[row] ?? 0;
  const sheet = new Sheet(rows.reduce((size, row) => size + full.endOf(row) - startOf(row), 0));
  for (const row of rows) {
    sheet.addRow();
    for (let entry = startOf(row); entry < full.endOf(row); entry++)
      sheet.put(full.features[entry] as number, full.values[entry] as number);
  }
  return { sheet, intents, chosen: position, chance: (chances[chosen] ?? 0) / total };
}

let slopes = new Float64Array(0);

/**
 * Adds the gradient of proximal policy optimisation (Schulman and others, 2017) for one choice, and
 * returns its entropy. `curiosity` is the reward for keeping that high.
 */
export function reinforce(
  network: Network,
  { sheet, intents, chosen, chance: before }: Choice,
  advantage: number,
  curiosity: number,
  gradient: Float64Array,
): number {
  const chances = chancesOf(network.score(sheet, intents));
  const { weights, sums } = network;
  const ratio = (chances[chosen] ?? 0) / before;
  const isClipped = advantage > 0 ? ratio > 1 + TRUST : ratio < 1 - TRUST;
  const push = isClipped ? 0 : advantage * Math.min(ratio, 3);
  const surprises = chances.map((chance) => -Math.log(chance + 1e-12));
  const entropy = chances.reduce((sum, chance, index) => sum + chance * (surprises[index] ?? 0), 0);

  const size = sheet.starts.length * WIDTH;
  if (slopes.length < size) slopes = new Float64Array(2 * size);
  slopes.fill(0, 0, size);
  const output = weights.length - WIDTH;
  intents.forEach(({ spot, deed }, index) => {
    const chance = chances[index] ?? 0;
    const slope =
      push * (Number(index === chosen) - chance) +
      curiosity * chance * ((surprises[index] ?? 0) - entropy);
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = sums[deed * WIDTH + unit] as number;
      if (unit < UNITS && sum <= 0) continue;
      if (unit < UNITS) gradient[output + unit] = (gradient[output + unit] as number) + slope * sum;
      const share = unit < UNITS ? slope * (weights[output + unit] as number) : slope;
      slopes[deed * WIDTH + unit] = share;
      slopes[spot * WIDTH + unit] = (slopes[spot * WIDTH + unit] as number) + share;
      slopes[unit] = (slopes[unit] as number) + share;
    }
  });
  for (let row = 0; row < sheet.starts.length; row++) spread(sheet, row, slopes, row * WIDTH, WIDTH, gradient);
  return entropy;
}
