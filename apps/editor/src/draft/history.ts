import { signal } from '@preact/signals';

const MOST_STEPS = 500;
/** Keystrokes that are closer together than this are undone as one. */
const TYPING_PAUSE_MS = 1000;

/** The states that undo and redo lead to. */
export class History<State> {
  readonly #past = signal<readonly State[]>([]);
  readonly #future = signal<readonly State[]>([]);
  #typing: { into: string | undefined; at: number } = { into: undefined, at: 0 };

  get canUndo(): boolean {
    return this.#past.value.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.value.length > 0;
  }

  /** Notes the state before a change. `typedInto` names the box or text of a keystroke. */
  record(before: State, typedInto?: string, now = Date.now()): void {
    const { into, at } = this.#typing;
    const goesOn = typedInto !== undefined && typedInto === into && now - at < TYPING_PAUSE_MS;
    this.#typing = { into: typedInto, at: now };
    if (!goesOn) this.#past.value = [...this.#past.peek().slice(-MOST_STEPS), before];
    this.#future.value = [];
  }

  /** Gives the state one step away, if there is one, in exchange for the present one. */
  step(way: 'back' | 'forward', present: State): State | undefined {
    const [from, to] = way === 'back' ? [this.#past, this.#future] : [this.#future, this.#past];
    const state = from.peek().at(-1);
    if (state === undefined) return undefined;
    from.value = from.peek().slice(0, -1);
    to.value = [...to.peek(), present];
    this.#typing = { into: undefined, at: 0 };
    return state;
  }
}
