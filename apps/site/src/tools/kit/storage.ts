import { messageOf } from '@shamble/schema/internal';
import * as z from 'zod';

const VERSION = 1;
const UNDO_DEPTH = 30;

/** What one tool keeps on the device. */
export interface Slot<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  readonly initial: T;
  /** For a value that holds its own steps, as a game does: the value one step earlier, if any. */
  stepBack?(value: T): T | undefined;
}

export interface History<T> {
  readonly present: T;
  readonly past: readonly T[];
}

/** Something that the player must be told about their data. */
export type Trouble =
  | { readonly kind: 'blocked' | 'full' }
  | { readonly kind: 'unreadable'; readonly reason: string; readonly text: string };

/** A function, because a browser that forbids storage throws as soon as it is looked at. */
type Store = () => Pick<Storage, 'getItem' | 'setItem'>;

export const keyOf = (slot: { name: string }): string => `shamble.tools.${slot.name}`;

export function freshHistory<T>({ initial }: Slot<T>): History<T> {
  return { present: initial, past: [] };
}

export function advanced<T>({ present, past }: History<T>, next: T): History<T> {
  return { present: next, past: [...past, present].slice(-UNDO_DEPTH) };
}

export function undone<T>(slot: Slot<T>, { present, past }: History<T>): History<T> | undefined {
  const earlier = slot.stepBack?.(present);
  if (earlier) return { present: earlier, past };
  const last = past.at(-1);
  return last === undefined ? undefined : { present: last, past: past.slice(0, -1) };
}

function parse<T>({ schema }: Slot<T>, text: string): History<T> {
  const saved: unknown = JSON.parse(text);
  const { version } = z.object({ version: z.int() }).parse(saved);
  if (version > VERSION) throw new Error('It was saved by a newer version of Shamble.');
  return z.object({ present: schema, past: z.array(schema) }).parse(saved);
}

export function load<T>(slot: Slot<T>, store: Store): { history: History<T>; trouble?: Trouble } {
  const history = freshHistory(slot);
  let text: string | null;
  try {
    text = store().getItem(keyOf(slot));
  } catch {
    return { history, trouble: { kind: 'blocked' } };
  }
  if (text === null) return { history };
  try {
    return { history: parse(slot, text) };
  } catch (error) {
    const isDamaged = error instanceof SyntaxError || error instanceof z.ZodError;
    const reason = isDamaged ? 'It is damaged.' : messageOf(error);
    return { history, trouble: { kind: 'unreadable', reason, text } };
  }
}

export function savedJson<T>(history: History<T>): string {
  return JSON.stringify({ version: VERSION, ...history });
}

export function save<T>(slot: Slot<T>, history: History<T>, store: Store): Trouble | undefined {
  try {
    store().setItem(keyOf(slot), savedJson(history));
    return undefined;
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return { kind: isFull ? 'full' : 'blocked' };
  }
}
