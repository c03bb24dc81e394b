/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS: Record<string, string> = { æ: 'ae', œ: 'oe', ß: 'ss', ø: 'o', ł: 'l', đ: 'd' };

/** Lower case, without accents, apostrophes or punctuation: `Æther’s Café` is `aethers-cafe`. */
export function slug(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[æœßøłđ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** An id that the format accepts, or nothing if the text has no Latin letter or digit. */
export function idFrom(text: string, longest = 70): string | undefined {
  const words = slug(text).match(/[a-z0-9]+/g);
  return words?.join('-').slice(0, longest).replace(/-$/, '');
}
