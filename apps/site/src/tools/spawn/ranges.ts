/** The numbers that a text such as `1-18, 37` picks. An empty text picks all. */
export function pickRanges(
  numbers: readonly number[],
  text: string,
): { picked: number[]; problem?: string } {
  const parts = text
    .replaceAll('#', '')
    .replace(/\s*(?:[-–—]|to)\s*/g, '-')
    .split(/[\s,;]+/)
    .filter(Boolean);
  if (parts.length === 0) return { picked: [...numbers] };
  const wanted = new Set<number>();
  for (const part of parts) {
    const [, from, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (!from)
      return {
        picked: [],
        problem: `“${part}” is no card number or range. Write them like 1-18, 37-40.`,
      };
    const within = numbers.filter((number) => number >= Number(from) && number <= Number(to));
    if (within.length === 0) return { picked: [], problem: `These boxes have no card ${part}.` };
    for (const number of within) wanted.add(number);
  }
  return { picked: numbers.filter((number) => wanted.has(number)) };
}
