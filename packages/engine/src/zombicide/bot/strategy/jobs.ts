import type { Answer } from '../../model/protocol.ts';
import { FIRST_JOB, type Move, move, SEATED } from '../tactics/moves.ts';

const MOST_JOBS = 19;

/** Deals out the bits by which a plan remembers what it has done. */
export class Jobs {
  readonly #bits = new Map<string, number>();

  /** A move that is made on foot, unless `barredBy` says otherwise, and once for each name. */
  once(name: string, answer: Answer, terms: Partial<Move>): Move {
    const bit = this.#bits.get(name) ?? FIRST_JOB << (this.#bits.size % MOST_JOBS);
    this.#bits.set(name, bit);
    const sets = bit | (terms.sets ?? 0);
    return move(answer, { ...terms, sets, barredBy: bit | (terms.barredBy ?? SEATED) });
  }
}
