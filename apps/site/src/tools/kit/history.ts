// What a tool keeps, with its Undo steps, and the text that it is stored and exported as.
import * as z from 'zod';

const VERSION = 2;
const UNDO_DEPTH = 30;

/** What one tool keeps on the device. */
export interface Slot<T> {
  readonly name: string;
  readonly schema: z.ZodType<T>;
  readonly initial: T;
  /** Converts a value of version 1, where that had another shape. It may throw if it is damaged. */
  upgrade?(value: unknown): unknown;
}

export interface History<T> {
  readonly present: T;
  readonly past: readonly T[];
}

/** A stored text. Where its present cannot be read, the history is what is sound of the rest. */
export interface Reading<T> {
  readonly history: History<T>;
  readonly damage?: string;
}

const stored = z.object({
  version: z.int(),
  tool: z.string().optional(),
  present: z.unknown().optional(),
  past: z.array(z.unknown()).catch([]),
});

export function freshHistory<T>({ initial }: Slot<T>): History<T> {
  return { present: initial, past: [] };
}

export function advanced<T>({ present, past }: History<T>, next: T): History<T> {
  return { present: next, past: [...past, present].slice(-UNDO_DEPTH) };
}

export function undone<T>({ past }: History<T>): History<T> | undefined {
  const last = past.at(-1);
  return last === undefined ? undefined : { present: last, past: past.slice(0, -1) };
}

export function historyText<T>({ name }: Slot<T>, history: History<T>): string {
  return JSON.stringify({ version: VERSION, tool: name, ...history });
}

function orNothing<T>(read: () => T): T[] {
  try {
    return [read()];
  } catch {
    return [];
  }
}

/** A damaged Undo step is left out, and costs nothing else. */
export function readHistory<T>(slot: Slot<T>, text: string): Reading<T> {
  const history = freshHistory(slot);
  const [saved] = orNothing(() => stored.parse(JSON.parse(text)));
  if (!saved) return { history, damage: 'It is damaged or cut off.' };
  const { version, tool = slot.name } = saved;
  if (version > VERSION) return { history, damage: 'It was saved by a newer version of Shamble.' };
  if (tool !== slot.name) return { history, damage: `It belongs to the ${tool} tool.` };
  const read = (value: unknown): T[] =>
    orNothing(() => slot.schema.parse(version === 1 && slot.upgrade ? slot.upgrade(value) : value));
  const [[present], past] = [read(saved.present), saved.past.flatMap(read)];
  return present === undefined
    ? { history: { ...history, past }, damage: 'It is damaged.' }
    : { history: { present, past } };
}

/** A history that replaces a text that this tab never saw. Undo brings that one back. */
export function over<T>(slot: Slot<T>, history: History<T>, unseen: string): History<T> {
  const theirs = readHistory(slot, unseen);
  if (theirs.damage) return history;
  return advanced({ present: theirs.history.present, past: history.past }, history.present);
}
