import type { Sheet } from '../../src/zombicide/bot/judgement/sheet.ts';

/** The reverse of `addUp`: adds the slopes that begin at `at`, times each feature of a row, to its line. */
export function spread(
  sheet: Sheet,
  row: number,
  slopes: Float64Array,
  at: number,
  width: number,
  gradient: Float64Array,
): void {
  const { features, values } = sheet;
  const end = sheet.endOf(row);
  for (let entry = sheet.starts[row] ?? end; entry < end; entry += 2) {
    const isPair = entry + 1 < end;
    const lineA = (features[entry] as number) * width;
    const lineB = isPair ? (features[entry + 1] as number) * width : 0;
    const a = values[entry] as number;
    const b = isPair ? (values[entry + 1] as number) : 0;
    for (let unit = 0; unit < width; unit++) {
      const slope = slopes[at + unit] as number;
      gradient[lineA + unit] = (gradient[lineA + unit] as number) + a * slope;
      gradient[lineB + unit] = (gradient[lineB + unit] as number) + b * slope;
    }
  }
}
