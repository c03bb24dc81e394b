import { Chance, cloneChance, seedChance } from './chance.ts';
import type {
  Answer,
  EventSink,
  GameTypes,
  Refusal,
  Rules,
  Script,
  State,
  Viewer,
} from './contract.ts';
import { fingerprint } from './hash.ts';
import { Run } from './run.ts';
import { withoutProse } from './without-prose.ts';

function agreesWith(answer: Answer, other: Answer): boolean {
  for (const key in answer) {
    const value: unknown = Reflect.get(answer, key);
    if (value !== undefined && value !== Reflect.get(other, key)) return false;
  }
  return true;
}

export function isSameAnswer(a: Answer, b: Answer): boolean {
  return a.kind === b.kind && agreesWith(a, b) && agreesWith(b, a);
}

/** Plays any game through one interface. It holds no state of play itself. */
export class Engine<G extends GameTypes = GameTypes> {
  readonly rules: Rules<G>;

  constructor(rules: Rules<G>) {
    this.rules = rules;
  }

  /** Sets a game up and runs it to its first decision. */
  start(seed: string, sink?: EventSink<G>, script: Script = {}): State<G> {
    const chance = seedChance(seed, script.dice);
    const world = this.rules.createWorld(new Chance(chance));
    for (const [pile, cards] of Object.entries(script.draws ?? {})) {
      this.rules.stackPile(world, pile, cards);
    }
    const state: State<G> = { world, stack: [], decision: null, outcome: null, chance };
    const run = new Run(this.rules, state, sink);
    run.schedule(...this.rules.opening);
    run.proceed();
    return state;
  }

  /** In a stable order, and empty only when the game is over. */
  options(state: State<G>): readonly G['answer'][] {
    return state.decision ? this.rules.options(state.world, state.decision) : [];
  }

  /** The answer that goes without saying, if the open question has one. */
  presumed({ world, decision }: State<G>): G['answer'] | undefined {
    return decision ? this.rules.presumed?.(world, decision) : undefined;
  }

  /** Whether a legal answer hardly ever does any good. */
  isWasteful({ world, decision }: State<G>, answer: G['answer']): boolean {
    return (decision && this.rules.isWasteful?.(world, decision, answer)) ?? false;
  }

  allows(state: State<G>, answer: Answer): boolean {
    const { world, decision } = state;
    const options =
      (decision && this.rules.optionsOfKind?.(world, decision, answer.kind)) ?? this.options(state);
    return options.some((option) => isSameAnswer(option, answer));
  }

  /** Why an answer is not legal, or nothing if it is. */
  check(state: State<G>, answer: Answer): Refusal | undefined {
    if (!state.decision) return { reason: 'The game is over.', rule: state.outcome?.rule ?? '' };
    if (this.allows(state, answer)) return undefined;
    return this.rules.explain(state.world, state.decision, answer);
  }

  /**
   * Changes the state in place, up to the next decision or the end. The answer must be legal.
   * Where the next options were worked out on the way, they come back, to save asking for them.
   */
  apply(
    state: State<G>,
    answer: G['answer'],
    sink?: EventSink<G>,
  ): readonly G['answer'][] | undefined {
    const run = new Run(this.rules, state, sink);
    run.answer(answer);
    return run.proceed();
  }

  clone(state: State<G>): State<G> {
    return {
      world: this.rules.clone(state.world),
      stack: [...state.stack],
      decision: state.decision,
      outcome: state.outcome,
      chance: cloneChance(state.chance),
    };
  }

  view(state: State<G>, viewer: Viewer): G['view'] {
    return this.rules.view(state.world, viewer);
  }

  redact(event: G['event'], viewer: Viewer): G['event'] | undefined {
    return this.rules.redact ? this.rules.redact(event, viewer) : event;
  }

  /** A state that looks the same to the viewer, with fresh hidden cards and fresh dice. */
  imagine(state: State<G>, viewer: Viewer, seed: string): State<G> {
    const imagined = this.clone(state);
    imagined.chance = seedChance(seed);
    this.rules.redeal(imagined.world, viewer, new Chance(imagined.chance));
    return imagined;
  }

  round(state: State<G>): number {
    return this.rules.round(state.world);
  }

  /** Changes with the mission or set-up and the content that it uses, but not with their prose. */
  contentHash(): string {
    return fingerprint(withoutProse(this.rules.content));
  }
}
