import {
  type AliasEvent,
  COLLECTION_STYLE,
  CORE_SCHEMA,
  EVENT_ID,
  type Event,
  getScalarValue,
  type MappingEvent,
  SCALAR_STYLE,
  type ScalarEvent,
  type SequenceEvent,
} from 'js-yaml';
import { limits } from './limits.ts';
import { type ReadCode, type ReadProblem, type Span, Unreadable } from './problem.ts';
import { guess, quote } from './wording.ts';
import type { ListNode, MapEntry, MapNode, Scalar, ScalarNode, YamlNode } from './yaml-node.ts';

const ABSENT = -1;
const HARMLESS_TAG = /^!!(str|int|float|bool|null|seq|map)$/;
const GAP = /(?:[\s,]|#.*)*/y;

interface Anchor {
  node: YamlNode;
  values: number;
  characters: number;
  height: number;
}

/** Turns the parser's events into trees of nodes that know their place in the text. */
export class Composer {
  readonly problems: ReadProblem[] = [];
  private readonly text: string;
  private readonly events: readonly Event[];
  private readonly anchors = new Map<string, Anchor>();
  private next = 0;
  /** The end of the last thing read. Events tell neither where a list ends nor where a gap lies. */
  private offset = 0;
  private values = 0;
  private characters = 0;
  private deepest = 0;

  constructor(text: string, events: readonly Event[]) {
    this.text = text;
    this.events = events;
  }

  /** The next document's root, or nothing at the end of the text. */
  document(): YamlNode | undefined {
    if (this.events[this.next++]?.type !== EVENT_ID.DOCUMENT) return undefined;
    const root = this.node(0);
    this.next++;
    return root;
  }

  private node(depth: number): YamlNode {
    const event = this.events[this.next++];
    if (!event || event.type === EVENT_ID.POP || event.type === EVENT_ID.DOCUMENT) {
      refuse('yaml-syntax', 'A value is missing here.', { start: this.offset, end: this.offset });
    }
    if (event.type === EVENT_ID.ALIAS) return this.alias(event, depth);
    if (event.tagStart !== ABSENT) this.checkTag({ start: event.tagStart, end: event.tagEnd });

    const valuesBefore = this.values;
    const charactersBefore = this.characters;
    const deepestBefore = this.deepest;
    this.deepest = depth;
    this.count(1, event.type === EVENT_ID.SCALAR ? event.valueEnd - event.valueStart : 0, depth);
    let node: YamlNode;
    if (event.type === EVENT_ID.SCALAR) node = this.scalar(event);
    else if (event.type === EVENT_ID.SEQUENCE) node = this.list(event, depth);
    else node = this.map(event, depth);

    if (event.anchorStart !== ABSENT) {
      const anchor = {
        node,
        values: this.values - valuesBefore,
        characters: this.characters - charactersBefore,
        height: this.deepest - depth,
      };
      this.anchors.set(this.text.slice(event.anchorStart, event.anchorEnd), anchor);
    }
    this.deepest = Math.max(this.deepest, deepestBefore);
    return node;
  }

  private scalar(event: ScalarEvent): ScalarNode {
    const isText = event.tagStart !== ABSENT && this.text.startsWith('!!str', event.tagStart);
    if (event.valueStart === ABSENT) {
      const at = this.offset + (this.text[this.offset] === ':' ? 1 : 0);
      return {
        type: 'scalar',
        start: at,
        end: at,
        value: isText ? '' : null,
        text: '',
        style: 'plain',
      };
    }
    const { valueStart: start, valueEnd: end, style } = event;
    if (style === SCALAR_STYLE.LITERAL_BLOCK || style === SCALAR_STYLE.FOLDED_BLOCK) {
      return this.block(event);
    }
    const text = getScalarValue(this.text, event);
    if (style !== SCALAR_STYLE.PLAIN) {
      this.offset = end + 1;
      return { type: 'scalar', start: start - 1, end: end + 1, value: text, text, style: 'quoted' };
    }
    this.offset = end;
    const value = isText ? text : (CORE_SCHEMA.resolveImplicitScalarTag(text).value as Scalar);
    return { type: 'scalar', start, end, value, text, style: 'plain' };
  }

  /** Spaces at the ends of lines are invisible, so they must not change the text. */
  private block(event: ScalarEvent): ScalarNode {
    const written = this.text.slice(event.valueStart, event.valueEnd);
    const lines = written.split(/\r\n?|\n/).map((line) => line.trimEnd());
    const tidy = lines.join('\n');
    const text = getScalarValue(tidy, { ...event, valueStart: 0, valueEnd: tidy.length });
    const end = event.valueStart + written.trimEnd().length;
    const start = Math.min(end, event.valueEnd - written.trimStart().length);
    this.offset = event.valueEnd;
    return { type: 'scalar', start, end, value: text, text, style: 'block' };
  }

  private list(event: SequenceEvent, depth: number): ListNode {
    const flow = event.style === COLLECTION_STYLE.FLOW;
    const items: YamlNode[] = [];
    this.offset = flow ? event.start + 1 : event.start;
    while (!this.atEnd()) {
      if (!flow) this.pass('-');
      items.push(this.node(depth + 1));
    }
    if (flow) this.pass(']');
    return { type: 'list', start: event.start, end: this.offset, flow, items };
  }

  private map(event: MappingEvent, depth: number): MapNode {
    const flow = event.style === COLLECTION_STYLE.FLOW;
    const braced = flow && this.text[event.start] === '{';
    const entries = new Map<string, MapEntry>();
    const merged: MapEntry[] = [];
    this.offset = braced ? event.start + 1 : event.start;
    while (!this.atEnd()) {
      const key = this.key(depth + 1);
      const value = this.node(depth + 1);
      const earlier = entries.get(key.text);
      if (key.text === '<<' && key.style === 'plain') merged.push(...mergedEntries(key, value));
      else if (earlier) this.problems.push(duplicateKey(key, earlier.key));
      else entries.set(key.text, { key, value });
    }
    for (const entry of merged) {
      if (!entries.has(entry.key.text)) entries.set(entry.key.text, entry);
    }
    if (braced) this.pass('}');
    const end = this.offset;
    return { type: 'map', start: event.start, end, flow, entries: [...entries.values()] };
  }

  private key(depth: number): ScalarNode {
    const key = this.node(depth);
    if (key.type === 'scalar') return key;
    return refuse(
      'yaml-syntax',
      'A key must be a single word, but here is a list or a map. Look for a doubled bracket.',
      key,
    );
  }

  private alias(event: AliasEvent, depth: number): YamlNode {
    const name = this.text.slice(event.anchorStart, event.anchorEnd);
    const anchor = this.anchors.get(name);
    this.offset = event.anchorEnd;
    if (anchor) {
      this.count(anchor.values, anchor.characters, depth + anchor.height);
      return anchor.node;
    }
    const meant = guess(name, this.anchors.keys())?.name;
    const advice = meant
      ? `Did you mean ${quote(`*${meant}`)}?`
      : 'Text that starts with "*" must be put in quotes.';
    return refuse(
      'yaml-syntax',
      `${quote(`*${name}`)} is read as an alias, but no anchor ${quote(`&${name}`)} ends before it. ${advice}`,
      { start: event.anchorStart - 1, end: event.anchorEnd },
    );
  }

  private checkTag(span: Span): void {
    const tag = this.text.slice(span.start, span.end);
    if (HARMLESS_TAG.test(tag)) return;
    refuse(
      'yaml-syntax',
      `${quote(tag)} is read as a YAML tag, and Shamble files have none. Text that starts with "!" must be put in quotes.`,
      span,
    );
  }

  private count(values: number, characters: number, depth: number): void {
    this.values += values;
    this.characters += characters;
    this.deepest = Math.max(this.deepest, depth);
    if (depth > limits.depth) throw new Unreadable(tooDeep(this.offset));
    if (this.values > limits.values || this.characters > limits.bytes) {
      throw new Unreadable(tooMuch(this.offset));
    }
  }

  private atEnd(): boolean {
    if (this.events[this.next]?.type !== EVENT_ID.POP) return false;
    this.next++;
    return true;
  }

  /** Moves past a piece of punctuation that the parser has already seen. */
  private pass(punctuation: string): void {
    GAP.lastIndex = this.offset + (this.text[this.offset] === ':' ? 1 : 0);
    GAP.test(this.text);
    if (this.text[GAP.lastIndex] === punctuation) this.offset = GAP.lastIndex + 1;
  }
}

export function tooDeep(offset: number): ReadProblem {
  return {
    code: 'limit-exceeded',
    message: `Lists and maps are nested more than ${limits.depth} levels deep here.`,
    span: { start: offset, end: offset },
  };
}

export function tooMuch(offset: number): ReadProblem {
  return {
    code: 'limit-exceeded',
    message: `With each alias written out, the file holds more than ${limits.values} values or ${limits.bytes / 2 ** 20} MB of text. Split it, or use fewer aliases.`,
    span: { start: offset, end: offset },
  };
}

function refuse(code: ReadCode, message: string, { start, end }: Span): never {
  throw new Unreadable({ code, message, span: { start, end } });
}

function mergedEntries(key: ScalarNode, value: YamlNode): MapEntry[] {
  return (value.type === 'list' ? value.items : [value]).flatMap((source) =>
    source.type === 'map'
      ? source.entries
      : refuse('yaml-syntax', '"<<" copies the keys of a map, as in "<<: *my-door".', key),
  );
}

function duplicateKey(key: ScalarNode, earlier: ScalarNode): ReadProblem {
  return {
    code: 'duplicate-key',
    message: `The key ${quote(key.text)} appears twice in one map. Keep one, or if this starts a new item of a list, put "- " before it.`,
    span: key,
    related: { span: earlier, message: 'It first appears here.' },
  };
}
