import { tooDeep } from './compose.ts';
import { lineAround } from './line-index.ts';
import { type ReadProblem, replacement, type Span, type SpanEdit } from './problem.ts';
import { unquotedText, withoutComment } from './unquoted-text.ts';
import { quote } from './wording.ts';

/** Where the parser gave up, and why in its own words. */
export interface ParserFailure {
  text: string;
  offset: number;
  reason: string;
}

export interface Explanation {
  /** Left out where the parser is stricter than authors can be expected to be. */
  problem?: ReadProblem;
  /** A stand-in of the same length, with which parsing can go on to find the other problems. */
  mask?: SpanEdit;
}

interface Failure extends ParserFailure {
  line: Span;
  lineText: string;
}

const LOOK_BACK = 40;

/** Names the cause that a person would see, which is seldom where or why the parser stopped. */
export function explainFailure(parserFailure: ParserFailure): Explanation {
  const { text, offset, reason } = parserFailure;
  if (reason.startsWith('nesting exceeded')) return { problem: tooDeep(offset) };
  const line = lineAround(text, offset);
  const failure = { ...parserFailure, line, lineText: text.slice(line.start, line.end) };
  return (
    strayCharacter(failure) ??
    conflictMarker(failure) ??
    codeFence(failure) ??
    bullet(failure) ??
    tabIndentation(failure) ??
    outdentedBracket(failure) ??
    unclosed(failure) ??
    missingSpace(failure) ??
    badEscape(failure) ??
    unquotedText(text, line, offset) ??
    misaligned(failure)
  );
}

function syntax(message: string, span: Span): Explanation {
  return { problem: { code: 'yaml-syntax', message, span } };
}

function character(offset: number): Span {
  return { start: offset, end: offset + 1 };
}

/** The lines up to and including the failure's, last first. */
function linesBackFrom({ text, line }: Failure): Span[] {
  const lines = [line];
  for (let start = line.start; start > 0 && lines.length < LOOK_BACK; ) {
    const previous = lineAround(text, start - 1);
    if (text.slice(previous.start, previous.end).trim() !== '') lines.push(previous);
    start = previous.start;
  }
  return lines;
}

function strayCharacter({ text, reason }: Failure): Explanation | undefined {
  if (!/non-printable|null byte|valid JSON character/.test(reason)) return undefined;
  const stray = /(?![\t\n\r])[\p{Cc}\p{Cs}\uFFFE\uFFFF]/u.exec(text);
  if (!stray) return undefined;
  const code = stray[0].charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return syntax(
    `Here is the invisible control character U+${code}. Delete it; if there are many, this is not a plain text file.`,
    character(stray.index),
  );
}

function conflictMarker({ text }: Failure): Explanation | undefined {
  const marker = /^<{7} .*/m.exec(text);
  if (!marker) return undefined;
  return syntax(
    'This is the mark of an unfinished merge. Keep one of the two versions and delete the marks.',
    { start: marker.index, end: marker.index + marker[0].length },
  );
}

function codeFence({ text, lineText }: Failure): Explanation | undefined {
  if (!lineText.startsWith('```')) return undefined;
  const edits = [...text.matchAll(/^```\w* *(?:\r?\n|$)/gm)].map(({ 0: fence, index }) => ({
    start: index,
    end: index + fence.length,
    text: '',
  }));
  const [first] = edits;
  if (!first) return undefined;
  return {
    problem: {
      code: 'yaml-syntax',
      message:
        'The backticks of a Markdown code block were copied along with the text. Delete those lines.',
      span: lineAround(text, first.start),
      fix: { title: 'Delete the backticks', sure: true, edits },
    },
  };
}

/** Word processors turn the hyphen of a list into a dash or a bullet. */
function bullet(failure: Failure): Explanation | undefined {
  const { text } = failure;
  const line = linesBackFrom(failure)
    .slice(0, 2)
    .findLast(({ start, end }) => /^ *[–—−•] /.test(text.slice(start, end)));
  if (!line) return undefined;
  const offset = line.start + text.slice(line.start, line.end).search(/\S/);
  const mark = text.charAt(offset);
  const mask = { ...character(offset), text: '-' };
  const message = `An item of a list starts with a plain hyphen, not ${quote(mark)}.`;
  const fix = { title: 'Write a hyphen', sure: false, edits: [mask] };
  return { problem: { code: 'yaml-syntax', message, span: character(offset), fix }, mask };
}

function tabIndentation({ text, reason, lineText }: Failure): Explanation | undefined {
  if (!reason.startsWith('tab') && !/^ *\t/.test(lineText)) return undefined;
  const edits = [...text.matchAll(/^ *\t[ \t]*(?=\S)/gm)].map(({ 0: indent, index }) => ({
    start: index,
    end: index + indent.length,
    text: indent.replaceAll('\t', '  '),
  }));
  const [first] = edits;
  if (!first) return undefined;
  const where = edits.length === 1 ? 'This line is' : `${edits.length} lines, from this one, are`;
  return {
    problem: {
      code: 'tab-indentation',
      message: `${where} indented with a tab. YAML allows only spaces there; use two for each level.`,
      span: first,
      // Beside lines indented with spaces, a tab's width is anyone's guess.
      fix: { title: 'Indent with spaces', sure: !/^ +[^\s#]/m.test(text), edits },
    },
  };
}

/** A closing bracket in line with its key, as JSON is laid out. Most YAML tools accept it. */
function outdentedBracket(failure: Failure): Explanation | undefined {
  const { text, offset, reason } = failure;
  if (reason !== 'deficient indentation' || !/[\]}]/.test(text.charAt(offset))) return undefined;
  const previous = linesBackFrom(failure)[1];
  if (!previous) return undefined;
  const start = previous.start + withoutComment(text.slice(previous.start, previous.end)).length;
  return { mask: { start, end: offset, text: ' '.repeat(offset - start) } };
}

function unclosed(failure: Failure): Explanation | undefined {
  const { text, offset, reason } = failure;
  if (!/deficient|unexpected end|missed comma/.test(reason)) return undefined;
  for (const line of linesBackFrom(failure)) {
    const opener = unclosedOpener(text.slice(line.start, line.end));
    if (opener === undefined) continue;
    const at = line.start + opener;
    const closer = { '[': ']', '{': '}' }[text.charAt(at)];
    const message = closer
      ? `This "${text[at]}" is never closed. Add the missing "${closer}".`
      : 'This quote is never closed. Add the same quote at the end of the text.';
    return syntax(message, character(at));
  }
  if (!reason.startsWith('missed comma')) return undefined;
  return syntax(
    'Inside brackets, a comma must come between entries, and text that holds ":", "," or a bracket must be put in quotes.',
    character(offset),
  );
}

function unclosedOpener(line: string): number | undefined {
  const open: number[] = [];
  const tokens = /(?<![^\s[{,])(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|["']|#.*)|[[\]{}]/g;
  for (const { 0: token, index } of line.slice(0, 2000).matchAll(tokens)) {
    if (token === '"' || token === "'") return index;
    if (token === '[' || token === '{') open.push(index);
    else if (['[]', '{}'].includes(line.charAt(open.at(-1) ?? -1) + token)) open.pop();
  }
  return open.at(-1);
}

function missingSpace(failure: Failure): Explanation | undefined {
  for (const line of linesBackFrom(failure).slice(0, 2)) {
    const lineText = failure.text.slice(line.start, line.end);
    const joined = /^ *(?:(?:- +)*[a-z-]+:(?=[^\s/])|-(?=[a-zA-Z{[]))/.exec(lineText);
    if (!joined) continue;
    const end = line.start + joined[0].length;
    const sign = joined[0].slice(-1);
    const span = character(end - 1);
    const fix = replacement(span, `${sign} `, 'Add the space', false);
    const message = `A space must follow this "${sign}".`;
    return { problem: { code: 'yaml-syntax', message, span, fix } };
  }
  return undefined;
}

function badEscape({ reason, offset }: Failure): Explanation | undefined {
  if (!/escape|hexadecimal/.test(reason)) return undefined;
  return syntax(
    'Inside double quotes, "\\" starts an escape. Write "\\\\", or use single quotes.',
    character(offset - 1),
  );
}

function misaligned(failure: Failure): Explanation {
  const { text, offset, reason } = failure;
  const lines = linesBackFrom(failure);
  const keyless = /multiline key|expected ':'/.test(reason);
  const lacksColon = (line: Span): boolean => !/[:#]/.test(text.slice(line.start, line.end));
  const line = (keyless ? lines.find(lacksColon) : undefined) ?? failure.line;
  const written = text.slice(line.start, line.end);
  const span = { start: line.end - written.trimStart().length, end: line.end };
  if (/^\s*[–—•]/.test(written)) {
    return syntax('An item of a list starts with a plain hyphen and a space ("- ").', span);
  }
  if (keyless) {
    return syntax(
      'This line is not of the form "key: value". Add the missing ":", or if it continues the text above, indent it further.',
      span,
    );
  }
  if (/indentation|end of the stream/.test(reason)) {
    return syntax(
      'This line does not line up with the ones around it. Keys of one map, and the "-" of one list, start in the same column; text of several lines that holds a ":" needs ">" after its key.',
      span,
    );
  }
  return syntax(`This is not valid YAML: ${quote(reason).slice(1, -1)}.`, character(offset));
}
