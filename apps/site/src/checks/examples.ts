/** The numbers of the lines of a text that the other lacks. */
export function linesNotIn(text: string, other: string): number[] {
  const remaining = other.split('\n');
  return text.split('\n').flatMap((line, index) => {
    const match = remaining.indexOf(line);
    if (match < 0) return line.trim() ? index + 1 : [];
    remaining.splice(match, 1);
    return [];
  });
}
