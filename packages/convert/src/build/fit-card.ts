import { contentSchemas, type Path } from '@shamble/schema';
import { isRecord, isWithin } from '@shamble/schema/internal';
import { readingsOf } from './cell-values.ts';
import { isCardKey } from './schema-keys.ts';

export type Data = Record<string, unknown>;

/** A field of the source, and the place on the card that it would fill. */
export interface Slot {
  key: string;
  cell: string;
  /** What the cell means, where the game can tell. */
  reading?: unknown;
  /** Why there is no card if the cell cannot be read. Without one, the card goes without it. */
  objection?: string;
  path: readonly [string] | readonly [string, string];
}

export type Fitted = { card: Data; leftOver: Map<string, string> } | { problem: string };

export function slotsOf(fields: ReadonlyMap<string, string>): Slot[] {
  return [...fields].map(([key, cell]) => ({ key, cell, path: [key] }));
}

/**
 * Fills a card of a deck with every field that its schema accepts in some reading, so that a new
 * key in a schema can be imported with no change here.
 */
export function fitCard(deck: Data, base: Data, slots: readonly Slot[]): Fitted {
  const all = slots.map((slot) => ({ ...slot, readings: readingsFor(slot) }));
  const trials = all.filter(({ readings }) => readings.length > 0);
  for (;;) {
    const open = trials.filter(({ readings }) => readings.length > 0);
    const card = open.reduce(
      (filled, { path, readings }) => withValue(filled, path, readings[0]),
      base,
    );
    const issues = contentSchemas.deck.safeParse({ ...deck, cards: [card] }).error?.issues ?? [];
    const [first] = issues;
    if (!first) {
      const refused = all.filter(({ readings }) => readings.length === 0);
      const problem = refused.find(({ objection }) => objection)?.objection;
      if (problem) return { problem };
      return { card, leftOver: new Map(refused.map(({ key, cell }) => [key, cell])) };
    }
    const unknown = issues.flatMap((issue) =>
      issue.code === 'unrecognized_keys'
        ? issue.keys.map((key) => [...inCard(issue.path), key])
        : [],
    );
    const blamed = open.filter(({ path }) =>
      [...unknown, ...issues.map((issue) => inCard(issue.path))].some((at) => isWithin(at, path)),
    );
    if (blamed.length === 0)
      return { problem: `it needs a valid "${inCard(first.path).join(' ')}"` };
    for (const { path, readings } of blamed) {
      readings.splice(0, unknown.some((at) => isWithin(path, at)) ? readings.length : 1);
    }
  }
}

function readingsFor({ key, cell, reading, path }: Slot): unknown[] {
  if (!isCardKey(path[0])) return [];
  return reading === undefined ? readingsOf(key, cell) : [reading];
}

function inCard(path: readonly PropertyKey[]): Path {
  return path.slice(2).map(String);
}

function withValue(card: Data, [key, inner]: Slot['path'], value: unknown): Data {
  if (inner === undefined) return { ...card, [key]: value };
  const outer = card[key];
  return { ...card, [key]: { ...(isRecord(outer) ? outer : {}), [inner]: value } };
}
