import { NO_BREAK_SPACES } from './no-break-spaces.ts';
import { type ReadProblem, replacement, type Span } from './problem.ts';
import { quote } from './wording.ts';

const CURLY_QUOTES = /[“”‘’„]/g;
const ZERO_WIDTH = /[\u200B\u2060\uFEFF]/g;

/** A name or a value that holds characters which a word processor or a web page put there. */
export function lookalike(
  written: string,
  span: Span,
): { meant: string; problem: ReadProblem } | undefined {
  const spaced = written.replace(NO_BREAK_SPACES, ' ').replace(ZERO_WIDTH, '');
  const meant = spaced.replace(CURLY_QUOTES, '').trim();
  if (meant === written.trim() && spaced === written) return undefined;
  const fix = replacement(span, meant, `Write ${quote(meant)}`, /^[\w .-]+$/.test(meant));
  if (meant !== spaced.trim()) {
    const message = `Curly quotes do not quote in YAML: they are part of ${quote(written)}. Delete them.`;
    return { meant, problem: { code: 'curly-quotes', message, span, fix } };
  }
  const message = `${quote(written)} holds a no-break or zero-width space, which YAML takes for a letter. Type it afresh.`;
  return { meant, problem: { code: 'no-break-space', message, span, fix } };
}
