export type Interval = readonly [low: number, high: number];

/** The normal quantile that leaves 2.5% in each tail. */
const Z = 1.959963984540054;

/** Wilson's 95% score interval for a proportion, which holds up near 0 and 1. */
export function wilsonInterval(successes: number, trials: number): Interval {
  if (trials === 0) return [0, 1];
  const centre = successes + (Z * Z) / 2;
  const spread = Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4);
  const scale = trials + Z * Z;
  return [
    successes === 0 ? 0 : (centre - spread) / scale,
    successes === trials ? 1 : (centre + spread) / scale,
  ];
}

/** Pairs of trials, by which of the two succeeded. */
export interface Pairs {
  readonly both: number;
  readonly onlyFirst: number;
  readonly onlySecond: number;
  readonly neither: number;
}

/** The phi coefficient, with Newcombe's continuity correction where it is positive. */
function correlationOf({ both, onlyFirst, onlySecond, neither }: Pairs, trials: number): number {
  const margins =
    (both + onlyFirst) * (onlySecond + neither) * (both + onlySecond) * (onlyFirst + neither);
  if (margins === 0) return 0;
  const agreement = both * neither - onlyFirst * onlySecond;
  return (agreement > 0 ? Math.max(agreement - trials / 2, 0) : agreement) / Math.sqrt(margins);
}

/** Newcombe's 95% score interval for the first proportion less the second, from paired trials. */
export function pairedInterval(pairs: Pairs): Interval {
  const { both, onlyFirst, onlySecond, neither } = pairs;
  const trials = both + onlyFirst + onlySecond + neither;
  if (trials === 0) return [-1, 1];
  const leeway = (successes: number): { below: number; above: number } => {
    const [low, high] = wilsonInterval(successes, trials);
    return { below: successes / trials - low, above: high - successes / trials };
  };
  const correlation = correlationOf(pairs, trials);
  const joined = (a: number, b: number): number =>
    Math.sqrt(Math.max(0, a * a - 2 * correlation * a * b + b * b));
  const first = leeway(both + onlyFirst);
  const second = leeway(both + onlySecond);
  const difference = (onlyFirst - onlySecond) / trials;
  return [
    difference - joined(first.below, second.above),
    difference + joined(first.above, second.below),
  ];
}
