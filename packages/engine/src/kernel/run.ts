import { Chance } from './chance.ts';
import type { EventSink, GameTypes, Outcome, Play, Rules, State } from './contract.ts';
import { RuleLoopError } from './errors.ts';

/** Far more than any honest stretch of play between two decisions. */
const MAX_STEPS = 200_000;
const STEPS_TO_NAME = 8;

function reverseFrom<T>(items: T[], start: number): void {
  for (let low = start, high = items.length - 1; low < high; low++, high--) {
    const displaced = items[low] as T;
    items[low] = items[high] as T;
    items[high] = displaced;
  }
}

/** One stretch of play: from an answer, or the start, to the next decision or the end. */
export class Run<G extends GameTypes> implements Play<G> {
  readonly world: G['world'];
  readonly chance: Chance;
  readonly #rules: Rules<G>;
  readonly #state: State<G>;
  readonly #sink: EventSink<G> | undefined;
  /** The frames from here up were scheduled in this step, and lie in the wrong order until it ends. */
  #firstScheduled: number;

  constructor(rules: Rules<G>, state: State<G>, sink: EventSink<G> | undefined) {
    this.world = state.world;
    this.chance = new Chance(state.chance);
    this.#rules = rules;
    this.#state = state;
    this.#sink = sink;
    this.#firstScheduled = state.stack.length;
  }

  schedule(...frames: G['frame'][]): void {
    for (const frame of frames) this.#state.stack.push(frame);
  }

  ask(decision: G['decision']): void {
    const open = this.#state.decision;
    if (open) throw new Error(`"${decision.kind}" was asked while "${open.kind}" was open`);
    this.#state.decision = decision;
  }

  emit(event: G['event']): void {
    this.#sink?.(event);
    this.#rules.react?.(event, this);
  }

  finish(outcome: Outcome): void {
    this.#state.outcome ??= outcome;
  }

  answer(answer: G['answer']): void {
    const { decision } = this.#state;
    if (!decision) throw new Error('The game is over');
    this.#state.decision = null;
    this.#rules.resolve(decision, answer, this);
  }

  /**
   * Works through the stack until a player is needed or the game ends. It returns that player's
   * options, if it had to work them out to see that there is a choice.
   */
  proceed(): readonly G['answer'][] | undefined {
    const state = this.#state;
    const rules = this.#rules;
    const lastSteps: string[] = [];
    for (let steps = 0; !state.outcome; steps++) {
      if (steps === MAX_STEPS) throw new RuleLoopError(lastSteps);
      reverseFrom(state.stack, this.#firstScheduled);
      const { decision } = state;
      const step = decision ?? state.stack.pop();
      this.#firstScheduled = state.stack.length;
      if (!step) throw new Error('The rules left nothing to do and no outcome');
      if (steps >= MAX_STEPS - STEPS_TO_NAME) lastSteps.push(step.kind);
      if (!decision) {
        rules.run(step, this);
        continue;
      }
      if (rules.alwaysAsks(decision)) return undefined;
      const options = rules.options(this.world, decision);
      if (options.length > 1) return options;
      const only = options[0];
      if (!only) throw new Error(`The decision "${decision.kind}" has no legal answer`);
      this.answer(only);
    }
    state.decision = null;
    state.stack = [];
    return undefined;
  }
}
