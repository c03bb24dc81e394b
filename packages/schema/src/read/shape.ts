import type * as z from 'zod';
import { counted } from '../common/english.ts';
import { expected, found, sentence, subject } from './expectations.ts';
import { branchFor, childForm, type Form, type FormOf, formOf, optionsOf } from './form.ts';
import { limits } from './limits.ts';
import { PathMap } from './path-map.ts';
import { type Path, type ReadProblem, replacement } from './problem.ts';
import { explainUnknownKey, type MapPlace, missingKey, wordCountProblem } from './shape-keys.ts';
import { readScalar } from './shape-scalar.ts';
import { guess } from './wording.ts';
import { type MapEntry, type MapNode, setKey, toData, type YamlNode } from './yaml-node.ts';
import type { YamlSource } from './yaml-source.ts';

/**
 * Holds a document against its schema, after Zod has refused it. It reads values as the schema
 * wants them, says what is wrong with the rest, and drafts the data that the author seems to have
 * meant, in which whatever could not be read is `undefined`.
 */
export class ShapeReader {
  readonly problems: ReadProblem[] = [];
  /** From the draft to the text. */
  readonly paths = new PathMap();
  /** Every key and value that the draft leaves out, in lower case. */
  readonly unread = new Set<string>();
  private readonly source: YamlSource;
  private readonly reported = new Set<string>();

  constructor(source: YamlSource) {
    this.source = source;
  }

  read(form: Form, node: YamlNode, path: Path, outer?: Form): unknown {
    const value = this.isFull() ? undefined : this.value(form, node, path, outer);
    if (value === undefined) this.passOver(node);
    return value;
  }

  /** Reports Zod's own findings, for rules that no form expresses. */
  reportIssues(issues: readonly z.core.$ZodIssue[], path: Path): void {
    for (const issue of issues) {
      const at = [...path, ...issue.path.filter((step) => typeof step !== 'symbol')];
      const span = this.source.mark(at);
      this.report({ code: 'invalid-value', message: sentence(issue.message), span }, at);
    }
  }

  private value(form: Form, node: YamlNode, path: Path, outer: Form | undefined): unknown {
    if (form.type === 'other') return toData(node);
    if (node.start === node.end) {
      const hashed = /^:?[ \t]*(#\w+)/.exec(
        this.source.text.slice(node.start, node.start + 40),
      )?.[1];
      const advice = hashed
        ? `A # starts a comment, so write it in quotes: "${hashed}"`
        : `It must be ${expected(form)}`;
      return this.invalid(`${subject(path)} has no value. ${advice}`, path);
    }
    const branch = node.type === 'scalar' ? form : this.branch(form, node, path);
    if (branch?.type === 'list' && node.type === 'list') {
      this.checkLength(branch, node.items.length, path);
      const item = formOf(branch.item);
      const items = node.items.map((each, index) => this.read(item, each, [...path, index], outer));
      return items.includes(undefined) ? items : this.refined(branch, items, path);
    }
    if (branch?.type === 'map' && node.type === 'map') {
      return this.map({ form: branch, node, path, outer });
    }
    if (branch?.type === 'record' && node.type === 'map') return this.record(branch, node, path);
    if (form.type === 'list') return this.loneItem(form, node, path, outer);
    if (node.type === 'scalar') {
      const { value, problem } = readScalar(form, node, path);
      if (problem) this.report(problem, path);
      return value;
    }
    if (form.type === 'union' && form.discriminator && node.type === 'map') return undefined;
    const advice = form.notes.prose ? '. Put it in quotes' : '';
    return this.invalid(
      `${subject(path)} must be ${expected(form)}, not ${found(node)}${advice}`,
      path,
    );
  }

  private branch(form: Form, node: YamlNode, path: Path): Form | undefined {
    if (node.type !== 'map') return branchFor(form, []);
    const written = node.entries.map(({ key }) => key.text);
    if (form.type !== 'union' || form.discriminator === undefined) {
      return branchFor(form, Object.fromEntries(written.map((key) => [key, true])));
    }
    const { discriminator } = form;
    const tags = optionsOf(form).flatMap((option) => childForm(option, discriminator) ?? []);
    const options = tags.map(({ schema }) => schema);
    const notes = tags[0]?.notes ?? {};
    const choice: Form = { ...form, notes, options, discriminator: undefined };
    const key = guess(discriminator, written)?.name;
    const entry = node.entries.find((each) => each.key.text === key);
    if (!entry) {
      this.report(missingKey(discriminator, choice, path, this.source.mark(path)), path);
      return undefined;
    }
    const tag = this.read(choice, entry.value, [...path, entry.key.text]);
    return branchFor(form, { [discriminator]: tag });
  }

  private map(place: MapPlace): unknown {
    const { form, path } = place;
    const draft: Record<string, unknown> = {};
    const { known, robbed, isWhole } = this.sortKeys(place);
    for (const [key, entry] of known) {
      const child = childForm(form, key);
      const at = [...path, entry.key.text];
      if (key !== entry.key.text) this.paths.record(path, key, [entry.key.text]);
      if (robbed.has(key)) this.passOver(entry.value);
      else if (child) setKey(draft, key, this.read(child, entry.value, at, form));
    }
    for (const [key, schema] of form.keys) {
      if (known.has(key) || robbed.has(key) || formOf(schema).optional) continue;
      this.report(missingKey(key, formOf(schema), path, this.source.mark(path)), path);
    }
    if (!isWhole) return draft;
    if (!form.notes.vocabulary) {
      return Object.values(draft).includes(undefined) ? draft : this.refined(form, draft, path);
    }
    const problem = wordCountProblem(place, [...known.keys()]);
    if (problem) this.report(problem, path);
    return draft;
  }

  /** The entries by the key that each is taken for, and the keys whose contents lie beside them. */
  private sortKeys(place: MapPlace): {
    known: Map<string, MapEntry>;
    robbed: Set<string>;
    isWhole: boolean;
  } {
    const known = new Map<string, MapEntry>();
    const robbed = new Set<string>();
    for (const entry of place.node.entries) {
      if (childForm(place.form, entry.key.text)) known.set(entry.key.text, entry);
      else if (!this.isFull()) {
        const { meant, robbed: owner, problem } = explainUnknownKey(place, entry);
        if (!owner || !robbed.has(owner)) this.report(problem, [...place.path, entry.key.text]);
        if (owner) robbed.add(owner);
        if (meant && !known.has(meant)) known.set(meant, entry);
        else for (const part of [entry.key, entry.value]) this.passOver(part);
      }
    }
    return { known, robbed, isWhole: known.size === place.node.entries.length };
  }

  private record(form: FormOf<'record'>, node: MapNode, path: Path): unknown {
    const draft: Record<string, unknown> = {};
    for (const { key, value } of node.entries) {
      const at = [...path, key.text];
      const reading = readScalar(formOf(form.key), { ...key, value: key.text }, [...path, 0]);
      if (reading.problem) this.report(reading.problem, at);
      const item = this.read(formOf(form.value), value, at);
      if (typeof reading.value !== 'string') continue;
      if (reading.value !== key.text) this.paths.record(path, reading.value, [key.text]);
      setKey(draft, reading.value, item);
    }
    return draft;
  }

  /** One item where a list is wanted. */
  private loneItem(form: FormOf<'list'>, node: YamlNode, path: Path, outer?: Form): unknown {
    const written = this.source.text.slice(node.start, node.end);
    const isBlockMap = node.type === 'map' && !node.flow;
    const item = formOf(form.item);
    const fits = item.schema.safeParse(toData(node)).success;
    const sure = fits && form.min <= 1 && (node.type === 'map' || /^[\w.-]+$/.test(written));
    const advice = isBlockMap ? 'Start each item with "- "' : 'Put brackets around the items';
    this.report(
      {
        code: 'invalid-value',
        message: sentence(`${subject(path)} must be a list, not ${found(node)}. ${advice}`),
        span: this.source.mark(path),
        fix: isBlockMap ? undefined : replacement(node, `[${written}]`, 'Make it a list', sure),
      },
      path,
    );
    if (!fits || (node.type === 'scalar' && !sure)) return undefined;
    this.paths.record(path, 0, []);
    return [this.read(item, node, path, outer)];
  }

  private checkLength({ min, max }: FormOf<'list'>, length: number, path: Path): void {
    if (length >= min && length <= max) return;
    const bound = length < min ? min : max;
    const limit = min === max ? 'exactly' : `at ${length < min ? 'least' : 'most'}`;
    const items = counted(bound, 'item');
    const message = sentence(`${subject(path)} must have ${limit} ${items}, but has ${length}`);
    const code = length > max && min < max ? 'limit-exceeded' : 'invalid-value';
    this.report({ code, message, span: this.source.mark(path) }, path);
  }

  private refined(form: Form, draft: unknown, path: Path): unknown {
    const issues = form.refined ? (form.schema.safeParse(draft).error?.issues ?? []) : [];
    const own = issues.filter((issue) => issue.code === 'custom' && !issue.params?.vocabulary);
    this.reportIssues(own, path);
    return draft;
  }

  private invalid(phrase: string, path: Path): undefined {
    const span = this.source.mark(path);
    this.report({ code: 'invalid-value', message: sentence(phrase), span }, path);
  }

  /** Aliases and discriminators lead to one place twice. */
  private report(problem: ReadProblem, path: Path): void {
    const { start, end } = problem.span;
    const isLeaf = this.source.node(path)?.type === 'scalar' && problem.code === 'invalid-value';
    const identity = `${start} ${isLeaf ? '' : problem.message}`;
    if (this.reported.has(identity) || this.isFull()) return;
    this.reported.add(identity);
    this.problems.push({ ...problem, span: { start, end }, path });
  }

  isFull(): boolean {
    return this.problems.length >= limits.problems;
  }

  private passOver(node: YamlNode): void {
    if (node.type === 'scalar') this.unread.add(node.text.toLowerCase());
    else if (node.type === 'list') for (const item of node.items) this.passOver(item);
    else {
      for (const { key, value } of node.entries) {
        this.passOver(key);
        this.passOver(value);
      }
    }
  }
}
