export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The plural of a regular noun. */
export function pluralOf(one: string): string {
  return one + (/(s|x|ch|sh)$/.test(one) ? 'es' : 's');
}

/** `1 card`, `2 cards`. */
export function counted(count: number, one: string, many = pluralOf(one)): string {
  return `${count} ${count === 1 ? one : many}`;
}
