import { type Form, isRecord } from '@shamble/schema/internal';
import type { Declaration } from '../analysis/mentions.ts';
import { nounFor } from '../analysis/naming.ts';

/** A pack's text stays text: no links, images or HTML from a stranger's file. */
export function escapeMarkdown(text: string): string {
  return text.trim().replace(/[\\`*_[\]<>#|&!~]/g, '\\$&');
}

function textOf({ owner, isTag }: Declaration, ...keys: string[]): string | undefined {
  const values = isTag ? [] : keys.map((key) => owner?.[key]);
  return values.find((value) => typeof value === 'string');
}

/** One line, such as "Fire Axe: card of zombicide-1e" or "door at F3". */
export function summaryOf(declaration: Declaration): string {
  const { namespace, isTag, pack } = declaration;
  const label = textOf(declaration, 'name', 'title', 'label');
  const at = textOf(declaration, 'at');
  const noun = `${nounFor([namespace])}${isTag ? ' tag' : ''}`;
  return `${label ? `${label}: ` : ''}${noun}${at ? ` at ${at}` : ''}${pack ? ` of ${pack}` : ''}`;
}

const FACTS = [
  ...['back', 'color', 'melee', 'ranged', 'dual', 'opens-doors'],
  ...['actions', 'toughness', 'xp', 'tags'],
];

function inline(value: unknown): string {
  if (Array.isArray(value)) return value.map(inline).join(', ');
  if (!isRecord(value)) return String(value);
  if ('min' in value && 'max' in value) return `${value.min} to ${value.max}`;
  return Object.entries(value)
    .map(([key, part]) => (part === true ? key : `${key} ${inline(part)}`))
    .join(', ');
}

/** Markdown: its text and its main figures. */
export function detailsOf(declaration: Declaration): string {
  const { owner, isTag } = declaration;
  const facts = FACTS.flatMap((key) => {
    const value = isTag ? '' : inline(owner?.[key] ?? '');
    return value === '' ? [] : [`- ${key}: ${escapeMarkdown(value)}`];
  });
  const text = escapeMarkdown(textOf(declaration, 'text', 'description') ?? '');
  const provenance = isTag ? undefined : owner?.provenance;
  const standIn = isRecord(provenance) && provenance.source === 'stand-in' ? '*A stand-in.*' : '';
  return [text, facts.join('\n'), standIn].filter(Boolean).join('\n\n');
}

/** Markdown: what a key or a word is for. */
export function helpFor({ notes }: Form): string {
  const sample = notes.sample && `\`\`\`yaml\n${notes.sample}\n\`\`\``;
  return [notes.description, sample].filter(Boolean).join('\n\n');
}
