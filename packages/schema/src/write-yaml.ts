import { Document, type Node, Pair, Scalar, Schema, YAMLMap, YAMLSeq } from 'yaml';
import type { Path } from './read/problem.ts';
import { isRecord } from './read/yaml-node.ts';

/** Whether a list or a map stands on one line. Without an answer, it does if it is short and flat. */
export type Layout = (value: unknown, path: Path) => boolean | undefined;

const LINE_WIDTH = 100;
const ROOM_FOR_A_KEY = 12;

/** What no block of text or bare word can hold so that every reader gives it back. */
const NEEDS_ESCAPE = /(?![\n\t])[\p{Cc}\u2028\u2029\uFEFF\uFFFE\uFFFF]/gu;

/** What YAML 1.1 takes for other than text. The library would count the cell E1 as an exponent. */
const OLDER_READERS = new Schema({ schema: 'yaml-1.1' }).tags.filter(
  ({ format }) => format !== 'EXP',
);

// Authors write `{ at: A1 }` and `[A1, B2]`, but the library has one setting for both.
class SpacedMap extends YAMLMap {
  override toString(...[context, ...rest]: Parameters<YAMLMap['toString']>): string {
    return super.toString(context && { ...context, flowCollectionPadding: ' ' }, ...rest);
  }
}

class TightList extends YAMLSeq {
  override toString(...[context, ...rest]: Parameters<YAMLSeq['toString']>): string {
    return super.toString(context && { ...context, flowCollectionPadding: '' }, ...rest);
  }
}

/** A whole file, as one would write it by hand. It reads the same in YAML 1.1. */
export function writeYaml(data: unknown, layout: Layout = () => undefined): string {
  const isInline: Layout = (value, path) =>
    layout(value, path) ?? (path.length > 0 && fitsOneLine(value, path.length * 2));
  return textOf(nodeOf(data, [], isInline));
}

/** A value on one line, without a line end. `inFlow` is for a place inside brackets or braces. */
export function inlineYaml(value: unknown, inFlow = false): string {
  if (inFlow) return inlineYaml([value]).slice(1, -1);
  return textOf(nodeOf(value, [], () => true, true)).slice(0, -1);
}

/** The lines that go under a `>` or a `|`, unindented, for a place at this indent. */
export function blockLines(text: string, style: '>' | '|', indent: number): string[] {
  const block = Object.assign(new Scalar(`${text.trim()}\n`), {
    type: style === '>' ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL,
  });
  const [, ...lines] = textOf(block, LINE_WIDTH - indent).split('\n');
  const margin = lines[0]?.search(/\S/) ?? 0;
  return lines.slice(0, -1).map((line) => line.slice(margin));
}

/** Whether a value is short enough for the rest of a line at this indent, and holds no list of maps. */
function fitsOneLine(value: unknown, indent: number): boolean {
  const line = JSON.stringify(value);
  return (
    indent + line.length <= LINE_WIDTH - ROOM_FOR_A_KEY && !line.includes('\\n') && isFlat(value)
  );
}

function isFlat(value: unknown): boolean {
  if (Array.isArray(value)) return value.every((item) => typeof item !== 'object');
  return !isRecord(value) || Object.values(value).every(isFlat);
}

function nodeOf(value: unknown, path: Path, isInline: Layout, inLine = false): Node {
  if (!Array.isArray(value) && !isRecord(value)) return scalarOf(value, inLine);
  const flow = inLine || isInline(value, path);
  const child = (item: unknown, step: string | number): Node =>
    nodeOf(item, [...path, step], isInline, flow);
  if (Array.isArray(value))
    return Object.assign(new TightList(), { flow, items: value.map(child) });
  const items = Object.entries(value).flatMap(([key, item]) =>
    item === undefined ? [] : new Pair(scalarOf(key, true), child(item, key)),
  );
  return Object.assign(new SpacedMap(), { flow, items });
}

function scalarOf(value: unknown, inLine: boolean): Scalar {
  const scalar = new Scalar(value ?? null);
  if (typeof value !== 'string') return scalar;
  const isDelicate = value.search(NEEDS_ESCAPE) >= 0 || /^\s|^---|^\.{3}|[^\S\n]$/.test(value);
  if (isDelicate || (inLine && value.includes('\n'))) scalar.type = Scalar.QUOTE_DOUBLE;
  return scalar;
}

function textOf(node: Node, lineWidth = 0): string {
  const document = new Document(node, { compat: OLDER_READERS });
  return document
    .toString({ lineWidth, doubleQuotedAsJSON: true, singleQuote: false })
    .replace(NEEDS_ESCAPE, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}
