import { contentsOf, type Setup } from '@shamble/schema';
import type { Game } from '../lib/games.ts';
import { spelledOut } from '../lib/words.ts';
import { formsOf, type Shape, shapeOf } from '../reference/shapes.ts';

export interface Setting {
  key: string;
  value: string;
  /** Markdown. */
  help: string;
}

const forms = formsOf(shapeOf('setup'));
/** The keys that every file has say nothing about the game. */
const headerKeys = new Set(Object.keys(shapeOf('skills').properties ?? {})).add('game');

/** A set-up's values, each with its help from the schema. */
export function settingsOf(setup: Setup): Setting[] {
  const form = forms.find(({ properties }) => properties?.game?.const === setup.game);
  return settingsIn(setup, form ?? {}, '').filter(({ key }) => !headerKeys.has(key));
}

function settingsIn(values: object, { properties = {} }: Shape, prefix: string): Setting[] {
  return Object.entries(values).flatMap(([name, value]): Setting[] => {
    const shape = properties[name] ?? {};
    const key = prefix + name;
    if (shape.properties && !headerKeys.has(key)) return settingsIn(value, shape, `${key}.`);
    return [{ key, value: spelledOut(valueText(value)), help: shape.description ?? '' }];
  });
}

function valueText(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(valueText).join('; ') || 'none';
  if (typeof value !== 'object' || value === null) return String(value);
  return Object.entries(value)
    .map(([key, inner]) => `${key} ${valueText(inner)}`)
    .join(', ');
}

/** The set-up whose figures a game's rules pages quote. */
export function standardSetup({ id, pack }: Game): Setup {
  const setup = contentsOf([pack], 'setup').find((each) => each.id === 'standard');
  if (!setup) throw new Error(`The rules of ${id} quote its set-up "standard", which it lacks.`);
  return setup;
}
