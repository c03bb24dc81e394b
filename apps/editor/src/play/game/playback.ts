import { signal } from '@preact/signals';
import { isZombicide, type State } from '@shamble/engine';
import type { GameSession } from '@shamble/play';

export interface Step {
  /** Its event's place among those of the move. */
  readonly event: number;
  readonly text: string;
  /** As it was just after. */
  readonly state: State;
}

const STEP_MS = 900;
const ZOMBIES_ACT: readonly string[] = ['zombies-attacked', 'zombies-moved', 'spawn-card-drawn'];

/** The zombies' phase, which the rules play in one go, shown one event at a time. */
export class Playback {
  readonly steps: readonly Step[];
  readonly at = signal(0);
  readonly isRunning = signal(false);
  readonly #onEnd: () => void;
  #timer: ReturnType<typeof setTimeout> | undefined;

  private constructor(steps: readonly Step[], onEnd: () => void) {
    this.steps = steps;
    this.#onEnd = onEnd;
  }

  /** Whether the zombies on a board did anything in the last move. */
  static isDue({ game, match }: GameSession): boolean {
    const events = isZombicide(game) ? (match.moves.at(-1)?.events ?? []) : [];
    return events.some(({ kind }) => ZOMBIES_ACT.includes(kind));
  }

  /** Of the last move, if it has more than one thing to show. */
  static of(session: GameSession, onEnd: () => void): Playback | undefined {
    const { stages, match, narrator } = session;
    const moments = session.momentsOf(stages.length - 1);
    const told = (stages.at(-1)?.events ?? []).flatMap((secret, event) => {
      const seen = match.engine.redact(secret, 'onlooker');
      const text = seen && narrator.event(seen);
      return text ? { event, text, state: moments[event] ?? match.state } : [];
    });
    return told.length > 1 ? new Playback(told, onEnd) : undefined;
  }

  get step(): Step | undefined {
    return this.steps[this.at.value];
  }

  run(): void {
    this.isRunning.value = true;
    this.#timer = setTimeout(() => {
      if (this.#go(1)) this.run();
    }, STEP_MS);
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.isRunning.value = false;
  }

  /** Stepping by hand takes over from the clock. */
  stepBy(steps: 1 | -1): void {
    this.pause();
    this.#go(steps);
  }

  #go(steps: number): boolean {
    const next = Math.max(0, this.at.peek() + steps);
    if (next < this.steps.length) this.at.value = next;
    else this.#onEnd();
    return next < this.steps.length;
  }
}
