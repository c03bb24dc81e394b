import type { FontStyle } from './measure.ts';

/** A stretch of text in one style. */
export interface Run {
  text: string;
  style: FontStyle;
}

// Emphasis opens before a word and closes after one, so that a creature's `*/*` stays as it is.
const EMPHASIS = /(?<![\w*/])(\*{2,3}|__|\*|_)([^\s*_/](?:[^*_]*[^\s*_/])?)\1(?![\w*])/g;

/** A line of prose, with Markdown's emphasis, code and links read. */
export function runsOf(markdown: string, style: FontStyle = 'regular'): Run[] {
  const text = markdown
    .normalize()
    .replace(/\[([^[\]]+)\]\([^()\s]*\)/g, '$1')
    .replace(/`([^`]+)`/g, '$1');
  const runs: Run[] = [];
  let read = 0;
  for (const { 0: whole, 1: mark = '', 2: inner = '', index } of text.matchAll(EMPHASIS)) {
    runs.push({ text: text.slice(read, index), style });
    runs.push({ text: inner, style: mark.length > 1 ? 'bold' : 'italic' });
    read = index + whole.length;
  }
  runs.push({ text: text.slice(read), style });
  return runs.filter((run) => run.text !== '');
}
