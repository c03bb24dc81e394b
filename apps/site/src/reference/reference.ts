import { type ContentKind, contentKinds } from '@shamble/schema';
import { spelledOut } from '../lib/words.ts';
import { formsOf, type Shape, shapeOf } from './shapes.ts';
import { code, type Refer, valueText } from './value-text.ts';

/** Its texts are Markdown, with links from the site's root. */
export interface Key {
  name: string;
  required: boolean;
  help: string;
  value: string;
}

export interface Section {
  anchor: string;
  title: string;
  help: string;
  /** Where it may be something other than one map. */
  value?: string;
  sample?: string;
  keys: Key[];
}

export interface ReferencePage {
  /** Beneath /reference/. */
  path: string;
  title: string;
  kind?: ContentKind;
  vocabulary?: string;
  sections: Section[];
}

const VALUES = 'values';
const DISCRIMINATORS = ['type', 'game'];

/** The whole format. A map that several keys share is described where it first appears. */
function describeFormat(): ReferencePage[] {
  const kinds = contentKinds.map((kind) => ({ kind, shape: shapeOf(kind) }));
  const definitions = new Map(
    kinds.flatMap(({ shape }) => Object.entries(shape.definitions ?? {})),
  );
  const writer = new Writer(definitions);
  const values: ReferencePage = { path: VALUES, title: 'Shared values', sections: [] };

  const kindPages = kinds.map(({ kind, shape }) => {
    const page: ReferencePage = { path: kind, title: `Kind: ${kind}`, kind, sections: [] };
    for (const form of formsOf(shape)) writer.addMap(page, [], form);
    return page;
  });
  const wordPages = [...definitions].flatMap(([name, shape]) => {
    const { vocabulary, properties = {} } = shape;
    if (!vocabulary) {
      writer.addTerm(values, name, shape);
      return [];
    }
    const title = `${spelledOut(vocabulary)} words`;
    const page: ReferencePage = { path: wordsPath(name), title, vocabulary, sections: [] };
    for (const [word, argument] of Object.entries(properties)) writer.addTerm(page, word, argument);
    return page;
  });
  return [...kindPages, ...wordPages, values];
}

function wordsPath(name: string): string {
  return `words/${name.toLowerCase()}`;
}

class Writer {
  readonly #definitions: ReadonlyMap<string, Shape>;
  /** The link to each map that has a section, by its keys. */
  readonly #links = new Map<string, string>();

  constructor(definitions: ReadonlyMap<string, Shape>) {
    this.#definitions = definitions;
  }

  /** A word or a shared value. If it is or may be one map, those keys are listed with it. */
  addTerm(page: ReferencePage, name: string, shape: Shape): void {
    const section = this.#open(page, name, helpOf(shape));
    const maps = formsOf(shape).filter(({ properties }) => properties);
    const own = maps.length === 1 ? maps[0] : undefined;
    const refer: Refer = (form) =>
      form === own ? 'a map with the keys below' : this.#refer(page, [name], form);
    if (own !== shape) section.value = valueText(shape, refer);
    if (shape.sample) section.sample = shape.sample;
    if (own) section.keys = this.#keys(page, [name], own);
  }

  addMap(page: ReferencePage, path: string[], shape: Shape): string {
    const identity = JSON.stringify(shape.properties);
    const known = this.#links.get(identity);
    if (known) return known;
    const variant = variantOf(shape);
    const place = path.join('.');
    const title = place && variant ? `${place} (${variant})` : place || variant || 'Keys';
    const section = this.#open(page, title, place ? (shape.description ?? '') : '');
    const link = `[a map (${title})](/reference/${page.path}/#${section.anchor})`;
    this.#links.set(identity, link);
    section.keys = this.#keys(page, !place && variant ? [variant] : path, shape);
    return link;
  }

  #open(page: ReferencePage, title: string, help: string): Section {
    const slug = title.toLowerCase().replace(/\W+/g, '-').replace(/-$/, '');
    const twins = page.sections.filter((section) => section.title === title).length;
    const section = { anchor: twins > 0 ? `${slug}-${twins + 1}` : slug, title, help, keys: [] };
    page.sections.push(section);
    return section;
  }

  #keys(page: ReferencePage, path: string[], { properties = {}, required = [] }: Shape): Key[] {
    return Object.entries(properties).map(([name, shape]) => ({
      name,
      required: required.includes(name),
      help: helpOf({ ...this.#definitions.get(shape.name ?? ''), ...shape }),
      value: valueText(shape, (form) => this.#refer(page, [...path, name], form)),
    }));
  }

  #refer(page: ReferencePage, path: string[], shape: Shape): string {
    const { name } = shape;
    if (!name) return this.addMap(page, path, shape);
    const vocabulary = this.#definitions.get(name)?.vocabulary;
    return vocabulary
      ? `[one ${vocabulary}](/reference/${wordsPath(name)}/)`
      : `[${code(name)}](/reference/${VALUES}/#${name})`;
  }
}

/** What tells a map from the others of its union, such as the `type` of a deck. */
function variantOf({ properties = {}, required = [] }: Shape): string {
  const tag = properties[DISCRIMINATORS.find((key) => required.includes(key)) ?? ''];
  return (tag?.enum ?? [tag?.const]).join(', ');
}

function helpOf({ description, default: usual, needs, fields = [] }: Shape): string {
  const isEmpty = typeof usual === 'object' && Object.keys(usual ?? {}).length === 0;
  return [
    description,
    usual !== undefined && !isEmpty && `By default, ${code(usual)}.`,
    needs && `It needs a pack with the module ${code(needs)}.`,
    fields.length > 0 && `It gives ${fields.map((field) => code(`event.${field}`)).join(', ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export const referencePages: ReferencePage[] = describeFormat();
