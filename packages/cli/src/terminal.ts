import { fstatSync, writeFileSync } from 'node:fs';
import picocolors from 'picocolors';
import { onDisk, refusal } from './files/file-error.ts';

const { createColors } = picocolors;

export type Colors = ReturnType<typeof createColors>;

/** Control characters but the tab and the line feed, and the marks that reorder text. */
const UNSAFE = /(?![\t\n])[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

/** Spells out what a terminal would obey, so that text from a file stays text. */
export function safeText(text: string): string {
  return text.replace(UNSAFE, unicodeEscape);
}

/** As `safeText`, for text that must not start a line of its own. */
export function safeLine(text: string): string {
  return safeText(text).replaceAll('\n', '\\n');
}

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
}

/** The escapes of `safeText` are JSON's own, so the value is unchanged. */
export function toJson(value: unknown): string {
  return safeText(JSON.stringify(value, null, 2));
}

/** Writes a result, as it is, to standard output. */
export function output(data: string | Uint8Array): void {
  onDisk('write', 'the output', () => {
    // Node's stream for a file drops what a full disk does not take, without a word.
    if (fstatSync(1).isFile()) writeFileSync(1, data);
    else process.stdout.write(data);
  });
}

export function print(text: string): void {
  output(`${text}\n`);
}

/** Writes progress or a remark, made safe, to standard error. */
export function note(text: string): void {
  process.stderr.write(`${safeText(text)}\n`);
}

export function colorsFor(stream: NodeJS.WriteStream): Colors {
  const { FORCE_COLOR, NO_COLOR, TERM } = process.env;
  if (FORCE_COLOR) return createColors(FORCE_COLOR !== '0');
  return createColors(stream.isTTY === true && !NO_COLOR && TERM !== 'dumb');
}

/** A reader such as `head` may leave early, or a terminal be closed. The exit code must still tell the truth. */
export function ignoreClosedPipes(): void {
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE' && error.code !== 'EIO') throw refusal('write', 'the output', error);
  });
}
