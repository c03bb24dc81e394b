/** Looks like a slash, which would end the title. */
const DIVISION_SLASH = '∕';

/** Text that a MUSH prints and never runs. */
export function toMushcode(text: string): string {
  return text
    .replace(/[\\[\]{};]|(?<=\()"/g, '\\$&')
    .replace(/%/g, '%%')
    .replace(/\n/g, '%r');
}

export function fromMushcode(code: string): string {
  return code.replace(
    /\\(.)|%([%r])/gi,
    (_, escaped?: string, letter?: string) => escaped ?? (letter === '%' ? '%' : '\n'),
  );
}

export function toMushTitle(name: string): string {
  return toMushcode(name).replaceAll('/', DIVISION_SLASH);
}

export function fromMushTitle(code: string): string {
  return fromMushcode(code).replaceAll(DIVISION_SLASH, '/');
}
