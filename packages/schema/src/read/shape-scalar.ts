import type * as z from 'zod';
import { idFrom, slug } from '../common/slug.ts';
import { ID_RULE } from '../common/values.ts';
import { expected, sentence, subject } from './expectations.ts';
import { choicesOf, type Form, optionsOf } from './form.ts';
import { lookalike } from './lookalikes.ts';
import { type Path, type ReadProblem, replacement } from './problem.ts';
import { guess, quote } from './wording.ts';
import type { ScalarNode } from './yaml-node.ts';

/** The value to go on with, if there is one, and what to tell the author, if anything. */
export interface ScalarReading {
  value?: unknown;
  problem?: ReadProblem;
}

const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/** Reads a scalar as what the form asks for, whatever YAML took it for. */
export function readScalar(form: Form, node: ScalarNode, path: Path): ScalarReading {
  const options = optionsOf(form);
  if (options.some((option) => fits(option, node.value))) return { value: node.value };
  const value = valueFrom(options, node.text);
  if (value !== undefined) return { value };

  const disguised = lookalike(node.text, node);
  const undisguised = disguised && valueFrom(options, disguised.meant);
  if (undisguised !== undefined) return { value: undisguised, problem: disguised?.problem };

  const id = idMeant(form, node);
  if (id !== undefined) {
    const message = `${complaint(form, node, path)} Write ${quote(id)}.`;
    const fix = replacement(node, id, `Write ${quote(id)}`, false);
    return { problem: { code: 'invalid-value', message, span: node, fix } };
  }

  const meant = guess(node.text, choicesOf(form).map(String));
  const problem: ReadProblem = {
    code: 'invalid-value',
    message: complaint(form, node, path) + (meant ? ` Did you mean ${quote(meant.name)}?` : ''),
    span: node,
  };
  if (!meant) return { problem };
  const fix = replacement(node, meant.name, `Write ${quote(meant.name)}`, meant.sure);
  return { value: valueFrom(options, meant.name), problem: { ...problem, fix } };
}

/** The id that a name with accents, spaces or other signs stands for, if it is refused as one. */
function idMeant(form: Form, { text }: ScalarNode): string | undefined {
  const isLatin = /^\p{ASCII}+$/u.test(slug(text));
  return isLatin && issueOf(form, text)?.message === ID_RULE ? idFrom(text) : undefined;
}

function issueOf(form: Form, written: string): z.core.$ZodIssue | undefined {
  const text = optionsOf(form).find(({ type }) => type === 'text');
  return text?.schema.safeParse(written).error?.issues[0];
}

function fits(form: Form, value: unknown): boolean {
  return form.schema.safeParse(value).success;
}

function valueFrom(options: readonly Form[], text: string): unknown {
  for (const option of options) {
    const value = interpret(option, text);
    if (value !== undefined && fits(option, value)) return value;
  }
  return undefined;
}

function interpret(form: Form, text: string): unknown {
  const word = text.trim().toLowerCase();
  switch (form.type) {
    case 'text':
      return text;
    case 'choice':
      return form.values.find((value) => String(value).toLowerCase() === word);
    case 'number':
      return /^[+-]?\d+$/.test(word) ? Number(word) : undefined;
    case 'boolean':
      return BOOLEANS.get(word);
    default:
      return undefined;
  }
}

function complaint(form: Form, node: ScalarNode, path: Path): string {
  const issue = issueOf(form, node.text);
  if (issue?.code === 'too_big') {
    return `${quote(node.text)} is too long: the limit is ${issue.maximum} characters.`;
  }
  if (issue && issue.code !== 'too_small') {
    return `${quote(node.text)} is not valid here. ${sentence(issue.message)}`;
  }
  return sentence(`${subject(path)} must be ${expected(form)}, not ${quote(node.text)}`);
}
