import type { Amount, Comparison } from '@shamble/schema';
import { counted, type Noun, type Phrase, present, spaced } from './english.ts';
import { labelled } from './names.ts';

/** An amount of something: `2 Walkers`, `1 noise token per survivor (plus 1)`, or a bare number. */
export function quantity(amount: Amount, thing?: Noun): string {
  const of = (count: number): string => (thing ? counted(count, thing) : String(count));
  if (typeof amount === 'number') return of(amount);

  const rates = [
    { count: amount['per-survivor'], per: 'per survivor' },
    { count: amount['per-player'], per: 'per player' },
    { count: amount.plus, per: undefined },
  ].flatMap(({ count, per }) => (count ? [{ count, per }] : []));
  // The term that carries the noun must be one that adds.
  rates.sort((a, b) => Number(a.count < 0) - Number(b.count < 0));

  let head: string;
  if (amount.counter) {
    const counter = labelled('counter', amount.counter);
    head = thing ? `as many ${thing.many} as ${counter} shows` : `the value of ${counter}`;
  } else {
    const first = rates.shift();
    head = spaced(of(first?.count ?? 0), first?.per);
  }
  const rest = rates.map(({ count, per }) =>
    spaced(count < 0 ? 'minus' : 'plus', String(Math.abs(count)), per),
  );
  return rest.length === 0 ? head : `${head} (${rest.join(', ')})`;
}

const LIMITS = [
  { key: 'exactly', holds: 'exactly', fails: 'anything but' },
  { key: 'at-least', holds: 'at least', fails: 'fewer than' },
  { key: 'at-most', holds: 'at most', fails: 'more than' },
] as const;

/** What a comparison asks for, or with `fails` its opposite: `at least 2 Walkers`, `no cars`. */
export function bounded(bounds: Comparison, sense: 'holds' | 'fails', thing?: Noun): Phrase {
  const limits = LIMITS.flatMap((limit) => {
    const amount = bounds[limit.key];
    return amount === undefined ? [] : [{ ...limit, amount }];
  });
  const last = limits.pop() ?? { ...LIMITS[1], amount: 1 };

  if (thing && limits.length === 0 && last.amount === (last.key === 'at-least' ? 1 : 0)) {
    const none = (last.key === 'at-least') === (sense === 'fails');
    return { text: none ? `no ${thing.many}` : `at least ${counted(1, thing)}`, plural: none };
  }
  const parts = present([
    ...limits.map((limit) => `${limit[sense]} ${quantity(limit.amount)}`),
    `${last[sense]} ${quantity(last.amount, thing)}`,
  ]);
  const text = parts.join(sense === 'holds' ? ' and ' : ' or ');
  // Without a noun the number is a value, not a count.
  return { text: thing ? text : text.replace('fewer', 'less'), plural: last.amount !== 1 };
}
