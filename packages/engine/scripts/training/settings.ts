import { parseArgs } from 'node:util';

const DEFAULTS = {
  minutes: 30,
  workers: 2,
  /** The learning rate, which falls in a straight line from the one to the other. */
  rate: 0.002,
  lastRate: 0.0001,
  /** The decisions of one step of learning. */
  batch: 2048,
  /** How often the rounds before a death are played again. Most of what there is to learn is in them. */
  retakes: 5,
  /** The reward for not being sure. */
  curiosity: 0.004,
  /** For each decision, the share of later luck that a choice is still credited with. */
  hindsight: 0.9,
  /** The cost of a wound and the prize for a win, all the work of a mission being 1. */
  wound: 0.008,
  win: 0.8,
};

export type Settings = Readonly<typeof DEFAULTS>;

/** Each setting is a flag, as in `--minutes 5`. */
export function settingsFrom(args: string[]): Settings {
  const options = Object.fromEntries(
    Object.keys(DEFAULTS).map((name) => [name, { type: 'string' } as const]),
  );
  const given = Object.entries(parseArgs({ args, options }).values).map(([name, text]) => {
    if (!(Number(text) >= 0)) throw new Error(`--${name} needs a number, not "${text}".`);
    return [name, Number(text)];
  });
  return { ...DEFAULTS, ...Object.fromEntries(given) };
}
