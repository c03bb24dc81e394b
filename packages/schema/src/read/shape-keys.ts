import { expected, sentence, subject } from './expectations.ts';
import {
  branchFor,
  childForm,
  choicesOf,
  type Form,
  type FormOf,
  formOf,
  wordsOf,
} from './form.ts';
import { lookalike } from './lookalikes.ts';
import { type Path, type ReadProblem, replacement, type Span } from './problem.ts';
import { type Guess, guess, joinWords, quote } from './wording.ts';
import { entryOf, type MapEntry, type MapNode, toData } from './yaml-node.ts';

/** A map as it is written, and what it should be. */
export interface MapPlace {
  form: FormOf<'map'>;
  node: MapNode;
  path: Path;
  /** The nearest map around it. */
  outer: Form | undefined;
}

export interface UnknownKey {
  /** The key that it is taken for from here on. */
  meant?: string;
  /** A key that lacks what stands here, so that it needs no finding of its own. */
  robbed?: string;
  problem: ReadProblem;
}

export function explainUnknownKey(place: MapPlace, entry: MapEntry): UnknownKey {
  const { form, node, path, outer } = place;
  const { key } = entry;
  const { vocabulary } = form.notes;
  const disguised = lookalike(key.text, key);
  if (disguised && form.keys.has(disguised.meant)) return disguised;

  const code = vocabulary ? 'unknown-word' : 'unknown-key';
  const lead = vocabulary
    ? `Unknown ${vocabulary} ${quote(key.text)}.`
    : `Unknown key ${quote(key.text)}${path.length > 0 ? ` in ${subject(path)}` : ''}.`;
  const problem = (advice: string): ReadProblem => ({
    code,
    message: `${lead} ${advice}`,
    span: key,
  });

  if (node.flow && entry.value.end === key.end) {
    const [, name = '', value] = /^([\w-]+):(.+)$/.exec(key.text) ?? [];
    if (form.keys.has(name)) {
      const fix = replacement(key, `${name}: ${value}`, 'Add the space', true);
      return { robbed: name, problem: { ...problem('A space must follow the ":".'), fix } };
    }
    const advice =
      'Inside braces a comma ends a value: put text that holds one in quotes, and a list in brackets.';
    return { problem: problem(advice) };
  }
  const owner = ownerOf(place, key.text);
  if (owner) {
    return {
      robbed: owner,
      problem: problem(`It belongs inside ${quote(owner)}: indent it under that.`),
    };
  }
  const meant = meantKey(place, entry);
  if (outer?.type === 'map' && outer.keys.has(key.text) && !meant?.sure) {
    const remedy = node.flow ? 'move it out of the braces' : 'indent it less';
    const message = `${quote(key.text)} belongs to the map around this one: ${remedy}.`;
    return { problem: { code: 'unknown-key', message, span: key } };
  }
  if (meant) {
    const fix = replacement(key, meant.name, `Rename it to ${quote(meant.name)}`, meant.sure);
    return {
      meant: meant.name,
      problem: { ...problem(`Did you mean ${quote(meant.name)}?`), fix },
    };
  }
  const known = vocabulary ? wordsOf(form) : freeKeys(place);
  const advice = known.length > 0 ? `Expected ${joinWords(known, 'or')}.` : 'Delete it.';
  return { problem: problem(advice) };
}

function freeKeys({ form, node }: MapPlace): string[] {
  return [...form.keys.keys()].filter((key) => !entryOf(node, key));
}

function missingKeys(place: MapPlace): string[] {
  return freeKeys(place).filter((key) => !childForm(place.form, key)?.optional);
}

/** A key beside the stray one, whose own map has that key and lacks it. */
function ownerOf({ form, node }: MapPlace, stray: string): string | undefined {
  return [...form.keys].find(([key, schema]) => {
    const value = entryOf(node, key)?.value;
    if (!value || (value.type === 'map' ? entryOf(value, stray) : value.start < value.end))
      return false;
    const map = branchFor(formOf(schema), {});
    return map?.type === 'map' && map.keys.has(stray);
  })?.[0];
}

function meantKey(place: MapPlace, { key, value }: MapEntry): Guess | undefined {
  const spelt = guess(key.text, freeKeys(place));
  if (spelt) return spelt;
  // One key missing and one too many, such as `name` for `title`.
  const [name, another] = missingKeys(place);
  if (name === undefined || another !== undefined) return undefined;
  const strays = place.node.entries.length - (place.form.keys.size - freeKeys(place).length);
  const fits = childForm(place.form, name)?.schema.safeParse(toData(value)).success;
  return strays === 1 && fits ? { name, sure: false } : undefined;
}

export function missingKey(key: string, form: Form, path: Path, span: Span): ReadProblem {
  const { description } = form.notes;
  const help = description ? `: ${description.charAt(0).toLowerCase()}${description.slice(1)}` : '';
  const choices = choicesOf(form).length > 0 ? ` It must be ${expected(form)}.` : '';
  const message = sentence(`${subject(path)} needs the key ${quote(key)}${help}`) + choices;
  return { code: 'missing-key', message, span };
}

/** A map of a vocabulary holds exactly one word. */
export function wordCountProblem(
  place: MapPlace,
  keys: readonly string[],
): ReadProblem | undefined {
  const { form, node, path } = place;
  const [first, second] = keys.filter((key) => wordsOf(form).includes(key));
  if (first === undefined) {
    const message = sentence(`${subject(path)} must hold ${expected(form)}`);
    return { code: 'invalid-value', message, span: node };
  }
  if (second === undefined) return undefined;
  const schema = form.keys.get(first);
  const argument = schema && branchFor(formOf(schema), {});
  const advice =
    argument?.type === 'map' && argument.keys.has(second)
      ? `If ${quote(second)} belongs to ${quote(first)}, indent it further.`
      : 'Make each an item of its own, starting with "- ".';
  return {
    code: 'invalid-value',
    message: `One ${form.notes.vocabulary} is expected here, but there are ${quote(first)} and ${quote(second)}. ${advice}`,
    span: entryOf(node, second)?.key ?? node,
  };
}
