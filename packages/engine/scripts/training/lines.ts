import type { WeightLines } from '../../src/zombicide/bot/judgement/network.ts';

/** Writes weights as the bot reads them. */
export function linesOf(
  weights: Float64Array,
  names: readonly string[],
  scale: number,
): WeightLines {
  const width = weights.length / names.length;
  return Object.fromEntries(
    names.map((name, line) => [
      name,
      Array.from(weights.subarray(line * width, (line + 1) * width), (weight) =>
        Math.round(weight * scale),
      ).join(' '),
    ]),
  );
}

export function moduleOf(lines: WeightLines): string {
  const fields = Object.entries(lines).map(([name, line]) => `  ${name}: '${line}',\n`);
  return `import type { WeightLines } from './network.ts';

/** Written by \`npm run train\`. */
// biome-ignore format: one line for each feature
export const LEARNED: WeightLines = {
${fields.join('')}};
`;
}
