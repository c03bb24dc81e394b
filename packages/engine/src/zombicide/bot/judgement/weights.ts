import { FEATURES } from './features.ts';
import { WIDTH } from './network.ts';

/** A network's weights as text: by feature, and then for the `score`, whole numbers with spaces between. */
export type WeightLines = Readonly<Record<string, string>>;

export const LINE_NAMES: readonly string[] = [...FEATURES, 'score'];
/** A weight of 1, as it is written. */
export const SCALE = 1000;

/** A feature without a line has no weight, so that one can be added and then trained. */
export function weightsFrom(lines: WeightLines, names = LINE_NAMES, scale = SCALE): Float64Array {
  const weights = new Float64Array(names.length * WIDTH);
  names.forEach((name, line) => {
    const numbers = lines[name]?.split(' ').map((text) => Number(text) / scale) ?? [];
    weights.set(numbers, line * WIDTH);
  });
  return weights;
}
