import { readYaml } from '@shamble/schema';
import { isRecord, valueAt } from '@shamble/schema/internal';

const LINE_WIDTH = 100;
const PLAIN = /^[\p{L}\d][\p{L}\d _.,'’()!?/+—-]*$/u;

export function newLine(indent: number): string {
  return `\n${' '.repeat(indent)}`;
}

/** Bare where YAML reads it back as the same text, and otherwise in quotes. */
function stringText(text: string, inFlow: boolean): string {
  const bare =
    PLAIN.test(text) &&
    !(inFlow && text.includes(',')) &&
    valueAt(readYaml(`key: ${text}`).source?.data, ['key']) === text;
  return bare ? text : JSON.stringify(text);
}

export function flowEntry(key: string, value: unknown): string {
  return `${stringText(key, true)}: ${inlineText(value, true)}`;
}

/** A value on one line. */
export function inlineText(value: unknown, inFlow = false): string {
  if (Array.isArray(value)) return `[${value.map((item) => inlineText(item, true)).join(', ')}]`;
  if (!isRecord(value))
    return typeof value === 'string' ? stringText(value, inFlow) : String(value);
  const entries = Object.entries(value).map(([key, item]) => flowEntry(key, item));
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

function fits(value: unknown, indent: number): boolean {
  return indent + inlineText(value).length <= LINE_WIDTH - 12;
}

/** A list of maps or of lists, which gets a line for each. */
function isLongList(value: unknown): value is unknown[] {
  return Array.isArray(value) && value.some((item) => typeof item === 'object');
}

function blockMap(map: Record<string, unknown>, indent: number): string {
  const entries = Object.entries(map).map(([key, value]) => blockEntry(key, value, indent));
  return entries.join(newLine(indent));
}

/** A key and its value, for a map whose keys stand at this indent. */
export function blockEntry(key: string, value: unknown, indent: number): string {
  return `${stringText(key, false)}:${afterColon(value, indent)}`;
}

export function afterColon(value: unknown, indent: number): string {
  const inner = indent + 2;
  if (isLongList(value)) {
    return value.map((item) => `${newLine(inner)}- ${itemText(item, inner + 2)}`).join('');
  }
  if (isRecord(value) && (!fits(value, indent) || Object.values(value).some(isLongList))) {
    return newLine(inner) + blockMap(value, inner);
  }
  return ` ${inlineText(value)}`;
}

/** What follows a list's dash. Things on the board take one line, as authors write them. */
export function itemText(value: unknown, indent: number): string {
  if (!isRecord(value) || Object.keys(value).length === 0) return inlineText(value);
  return 'at' in value && fits(value, indent) ? inlineText(value) : blockMap(value, indent);
}

/** The lines under a `>` or a `|`. */
export function blockScalar(text: string, indent: number, folded: boolean): string {
  const wrap = new RegExp(
    `(?=.{${LINE_WIDTH - indent + 1}})(.{1,${LINE_WIDTH - indent}}) (?=\\S)|.+`,
    'g',
  );
  const lines = folded
    ? text
        .trim()
        .replace(/\n+/g, '$&\n')
        .replace(wrap, (whole, line?: string) => (line === undefined ? whole : `${line}\n`))
    : text.trim();
  return lines.replace(/\n(?=.)/g, newLine(indent));
}
