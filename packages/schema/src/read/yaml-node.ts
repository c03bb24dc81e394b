import type { Span } from './problem.ts';

export type Scalar = string | number | boolean | null;

/** The span of a quoted scalar takes in its quotes; an absent value has an empty span. */
export interface ScalarNode extends Span {
  type: 'scalar';
  value: Scalar;
  /** The value as typed, before YAML took it for a number, say. */
  text: string;
  style: 'plain' | 'quoted' | 'block';
}

export interface ListNode extends Span {
  type: 'list';
  flow: boolean;
  items: YamlNode[];
}

export interface MapEntry {
  key: ScalarNode;
  value: YamlNode;
}

/** Merge keys are already resolved into `entries`. */
export interface MapNode extends Span {
  type: 'map';
  flow: boolean;
  entries: MapEntry[];
}

/** An alias is the very node of its anchor, so a problem is shown where it can be mended. */
export type YamlNode = ScalarNode | ListNode | MapNode;

const LARGE_MAP = 32;
const entriesByKey = new WeakMap<MapNode, Map<unknown, MapEntry>>();

export function entryOf(node: YamlNode | undefined, key: string | number): MapEntry | undefined {
  if (node?.type !== 'map') return undefined;
  const { entries } = node;
  if (entries.length < LARGE_MAP) return entries.find((entry) => entry.key.text === key);
  const byKey =
    entriesByKey.get(node) ??
    new Map<unknown, MapEntry>(entries.map((entry) => [entry.key.text, entry]));
  entriesByKey.set(node, byKey);
  return byKey.get(key);
}

export function childOf(node: YamlNode | undefined, step: string | number): YamlNode | undefined {
  if (node?.type === 'list') return typeof step === 'number' ? node.items[step] : undefined;
  return entryOf(node, step)?.value;
}

/** Plain data, in which no two places share an object. */
export function toData(node: YamlNode): unknown {
  if (node.type === 'scalar') return node.value;
  if (node.type === 'list') return node.items.map(toData);
  const data: Record<string, unknown> = {};
  for (const { key, value } of node.entries) setKey(data, key.text, toData(value));
  return data;
}

/** Assigns an author's key without letting `__proto__` reach the prototype. */
export function setKey(data: Record<string, unknown>, key: string, value: unknown): void {
  if (key !== '__proto__') data[key] = value;
  else Object.defineProperty(data, key, { value, enumerable: true, writable: true });
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
