/** Weights and the optimiser's moments, in memory that all workers share and change without locks. */
export interface Shared {
  readonly weights: Float64Array;
  readonly means: Float64Array;
  readonly squares: Float64Array;
}

export const sharedNumbers = (length: number): Float64Array =>
  new Float64Array(new SharedArrayBuffer(length * Float64Array.BYTES_PER_ELEMENT));

export function share(initial: Float64Array): Shared {
  const weights = sharedNumbers(initial.length);
  weights.set(initial);
  return { weights, means: sharedNumbers(initial.length), squares: sharedNumbers(initial.length) };
}

const MEAN_DECAY = 0.9;
const SQUARE_DECAY = 0.995;
const FLOOR = 1e-5;
/** The rate grows over so many steps, while the moments settle. */
const WARM_UP = 100;
/** Weights shrink by this share of the rate, so that those that do nothing stay small. */
const WEIGHT_DECAY = 0.01;

/** Climbs a gradient by Adam (Kingma and Ba, 2015). */
export class Optimiser {
  /** Summed over the samples since the last step. */
  readonly gradient: Float64Array;
  readonly #shared: Shared;
  #steps = 0;

  constructor(shared: Shared) {
    this.#shared = shared;
    this.gradient = new Float64Array(shared.weights.length);
  }

  step(rate: number, samples: number): void {
    const { weights, means, squares } = this.#shared;
    const { gradient } = this;
    const pace = rate * Math.min(1, ++this.#steps / WARM_UP);
    for (let index = 0; index < gradient.length; index++) {
      const slope = (gradient[index] as number) / samples;
      const mean = MEAN_DECAY * (means[index] as number) + (1 - MEAN_DECAY) * slope;
      const square = SQUARE_DECAY * (squares[index] as number) + (1 - SQUARE_DECAY) * slope * slope;
      const weight = weights[index] as number;
      means[index] = mean;
      squares[index] = square;
      weights[index] = weight + pace * (mean / (Math.sqrt(square) + FLOOR) - WEIGHT_DECAY * weight);
    }
    gradient.fill(0);
  }
}
