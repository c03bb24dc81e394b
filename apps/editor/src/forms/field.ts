import type { Path } from '@shamble/schema';
import type { Form } from '@shamble/schema/internal';
import { source } from '../document/analysis.ts';
import { edit } from '../document/editing.ts';
import { freshId } from '../edits/schema-walk.ts';
import { removeValue, setValue } from '../edits/yaml-edits.ts';
import type { Namer } from './blank.ts';
import { namesFor } from './names.ts';

/** One value of the open file, and what the schema expects of it. */
export interface Field {
  readonly form: Form;
  readonly path: Path;
  readonly value: unknown;
  readonly label: string;
  /** It may be left out. */
  readonly optional: boolean;
}

export const suggestName: Namer = (notes) => {
  const names = namesFor(notes);
  const named = names.find(({ group }) => group) ?? names[0];
  return named?.value ?? freshId(source.peek()?.data, notes.declares ?? notes.refers?.[0] ?? 'new');
};

/** Writes a value, or with `undefined` takes its key out. */
export function write(path: Path, value: unknown): void {
  edit((text) => (value === undefined ? removeValue(text, path) : setValue(text, path, value)));
}
