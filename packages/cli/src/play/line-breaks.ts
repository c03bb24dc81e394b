const LEAST_WIDTH = 20;

/** Breaks text between words. It follows the prefix, and later lines start `indent` columns in. */
export function wrapped(prefix: string, text: string, indent: number, columns: number): string {
  const width = Math.max(LEAST_WIDTH, columns - indent);
  const lines = text.match(new RegExp(`.{1,${width}}(?: |$)|\\S+ ?`, 'gu')) ?? [];
  return prefix + lines.map((line) => line.trimEnd()).join(`\n${' '.repeat(indent)}`);
}

/** Puts as many items on each line as fit, so that a whole table fits on one screen. */
export function flow(heading: string, items: readonly string[], columns: number): string {
  return items.reduce((text, item, index) => {
    const joined = `${text}${index === 0 ? ' ' : ' · '}${item}`;
    const width = joined.length - joined.lastIndexOf('\n') - 1;
    const isIndented = item.startsWith(' ');
    return width <= columns && !isIndented ? joined : `${text}\n${wrapped('  ', item, 4, columns)}`;
  }, heading);
}
