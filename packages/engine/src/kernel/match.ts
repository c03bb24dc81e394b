import type { Answer, GameTypes, Refusal, Script, State } from './contract.ts';
import type { Engine } from './engine.ts';

/** A point of a match: the state, and the events that led to it from the point before. */
export interface Stage<G extends GameTypes = GameTypes> {
  readonly state: State<G>;
  readonly events: readonly G['event'][];
}

export interface Move<G extends GameTypes = GameTypes> extends Stage<G> {
  readonly answer: G['answer'];
}

/** A game as people play it: answers are checked, earlier states stay as they were, and moves can be undone. */
export class Match<G extends GameTypes = GameTypes> {
  readonly engine: Engine<G>;
  readonly seed: string;
  readonly opening: Stage<G>;
  readonly #moves: Move<G>[] = [];

  /** It begins with the set-up that a seed gives, or in the middle of a game. */
  constructor(engine: Engine<G>, start: string | State<G>, script?: Script) {
    const events: G['event'][] = [];
    const state =
      typeof start === 'string'
        ? engine.start(start, (event) => events.push(event), script)
        : start;
    this.engine = engine;
    this.seed = typeof start === 'string' ? start : start.chance.seed;
    this.opening = { state, events };
  }

  get moves(): readonly Move<G>[] {
    return this.#moves;
  }

  get state(): State<G> {
    return (this.#moves.at(-1) ?? this.opening).state;
  }

  /** Plays a legal answer. Any other changes nothing, and the reason comes back. */
  play(answer: Answer): Refusal | undefined {
    const refusal = this.engine.check(this.state, answer);
    if (refusal) return refusal;
    const state = this.engine.clone(this.state);
    const events: G['event'][] = [];
    this.engine.apply(state, answer, (event) => events.push(event));
    this.#moves.push({ answer, state, events });
    return undefined;
  }

  /** Takes back all but so many moves. */
  rewind(moves: number): void {
    this.#moves.splice(moves);
  }

  /** Takes the last move back and returns it. The same answer then brings the same dice and cards. */
  undo(): Move<G> | undefined {
    return this.#moves.pop();
  }
}
