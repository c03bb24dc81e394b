/** A benchmark prints its own measurements, and returns how they stand against its targets. */
export interface Target {
  text: string;
  met: boolean;
}

export function atMost(limit: number, what: string, measured: number): Target {
  return { text: `${what}: ${rounded(measured)} (at most ${limit})`, met: measured <= limit };
}

export function atLeast(limit: number, what: string, measured: number): Target {
  return { text: `${what}: ${rounded(measured)} (at least ${limit})`, met: measured >= limit };
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
