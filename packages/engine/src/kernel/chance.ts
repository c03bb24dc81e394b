import { ContentError } from './errors.ts';
import { hashText } from './hash.ts';

export const GENERATOR = 'xoshiro128**';

export type Stream = [number, number, number, number];

export interface ChanceState {
  seed: string;
  /** One stream for each purpose, so that an extra attack does not alter a later shuffle. */
  streams: Record<string, Stream>;
  /** Die rolls fixed beforehand that are still to come. */
  dice: number[] | null;
}

export function seedChance(seed: string, dice?: readonly number[]): ChanceState {
  return { seed, streams: {}, dice: dice ? [...dice] : null };
}

export function cloneChance({ seed, streams, dice }: ChanceState): ChanceState {
  const copies: Record<string, Stream> = {};
  for (const [purpose, stream] of Object.entries(streams)) copies[purpose] = [...stream];
  return { seed, streams: copies, dice: dice && [...dice] };
}

const rotateLeft = (bits: number, by: number): number => (bits << by) | (bits >>> (32 - by));

/** Blackman and Vigna's xoshiro128**: advances the stream and returns 32 bits. */
export function nextBits(stream: Stream): number {
  const result = Math.imul(rotateLeft(Math.imul(stream[1], 5), 7), 9) >>> 0;
  const shifted = stream[1] << 9;
  stream[2] ^= stream[0];
  stream[3] ^= stream[1];
  stream[1] ^= stream[2];
  stream[0] ^= stream[3];
  stream[2] ^= shifted;
  stream[3] = rotateLeft(stream[3], 11);
  return result;
}

const nextBelow = (stream: Stream, limit: number): number =>
  Math.floor((nextBits(stream) / 2 ** 32) * limit);

/** The only source of chance in a game. It advances the state that it wraps. */
export class Chance {
  readonly #state: ChanceState;

  constructor(state: ChanceState) {
    this.#state = state;
  }

  static fromSeed(seed: string): Chance {
    return new Chance(seedChance(seed));
  }

  /** A whole number from 0 to `limit` - 1. */
  below(purpose: string, limit: number): number {
    return nextBelow(this.#stream(purpose), limit);
  }

  roll(sides = 6): number {
    const { dice } = this.#state;
    if (!dice) return this.below('dice', sides) + 1;
    const scripted = dice.shift();
    if (scripted === undefined) throw new ContentError('More dice are rolled than `dice` lists');
    if (scripted > sides) throw new ContentError(`A die of ${sides} sides cannot show ${scripted}`);
    return scripted;
  }

  rollMany(count: number, sides = 6): number[] {
    const dice: number[] = [];
    while (dice.length < count) dice.push(this.roll(sides));
    return dice;
  }

  pick<T>(purpose: string, items: readonly T[]): T {
    if (items.length === 0) throw new RangeError(`There is nothing to pick for ${purpose}`);
    return items[this.below(purpose, items.length)] as T;
  }

  shuffled<T>(purpose: string, items: readonly T[]): T[] {
    const result = [...items];
    if (result.length < 2) return result;
    const stream = this.#stream(purpose);
    for (let i = result.length - 1; i > 0; i--) {
      const j = nextBelow(stream, i + 1);
      const displaced = result[i] as T;
      result[i] = result[j] as T;
      result[j] = displaced;
    }
    return result;
  }

  #stream(purpose: string): Stream {
    const { seed, streams } = this.#state;
    const known = streams[purpose];
    if (known) return known;
    const name = `${seed}/${purpose}`;
    const word = (lane: number): number => hashText(name, lane) | 0;
    const stream: Stream = [word(0), word(1), word(2), word(3) | 1];
    streams[purpose] = stream;
    return stream;
  }
}
