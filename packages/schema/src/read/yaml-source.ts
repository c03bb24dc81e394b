import { lineAround } from './line-index.ts';
import type { Path, Span } from './problem.ts';
import { childOf, entryOf, toData, type YamlNode } from './yaml-node.ts';

export type Part = 'key' | 'value';

/** One YAML document: its data, and where each value stands in the text. */
export class YamlSource {
  readonly text: string;
  readonly root: YamlNode;
  readonly data: unknown;

  constructor(text: string, root: YamlNode) {
    this.text = text;
    this.root = root;
    this.data = toData(root);
  }

  node(path: Path): YamlNode | undefined {
    return path.reduce<YamlNode | undefined>(childOf, this.root);
  }

  /** The whole of a value, or its key. A path that is not in the text gives its nearest ancestor. */
  span(path: Path, part: Part = 'value'): Span {
    const found =
      (part === 'key' ? this.keyOf(path) : undefined) ?? this.node(path) ?? this.mark(path);
    return { start: found.start, end: found.end };
  }

  /** What to underline for a value: itself if it fits one line, else its key or its first line. */
  mark(path: Path): Span {
    const node = this.node(path);
    if (!node) return this.mark(path.slice(0, -1));
    const firstLine = this.text.slice(node.start, lineAround(this.text, node.start).end).trimEnd();
    const end = Math.min(node.end, node.start + firstLine.length);
    const fits = end === node.end && end > node.start;
    const key = fits ? undefined : this.keyOf(path);
    return key ? { start: key.start, end: key.end } : { start: node.start, end };
  }

  /** The innermost key or value at an offset; a cursor just after a word counts as on it. */
  pathAt(offset: number): { path: Path; part: Part } {
    const holds = (span: Span): boolean => span.start <= offset && offset <= span.end;
    const path: (string | number)[] = [];
    for (let node: YamlNode | undefined = this.root; node && node.type !== 'scalar'; ) {
      const step: string | number | undefined =
        node.type === 'list'
          ? node.items.findIndex(holds)
          : node.entries.find(({ key, value }) => holds(key) || holds(value))?.key.text;
      if (step === undefined || step === -1) break;
      path.push(step);
      const key = entryOf(node, step)?.key;
      if (key && holds(key)) return { path, part: 'key' };
      node = childOf(node, step);
    }
    return { path, part: 'value' };
  }

  private keyOf(path: Path): Span | undefined {
    const last = path.at(-1);
    return last === undefined ? undefined : entryOf(this.node(path.slice(0, -1)), last)?.key;
  }
}
