import type { Annotations, Path } from '@shamble/schema';
import {
  childForm,
  choicesOf,
  type Form,
  formOf,
  isBesideWord,
  isRecord,
  optionsOf,
  valueAt,
} from '@shamble/schema/internal';
import { parse, removeValue, setValue } from '../edits/yaml-edits.ts';

export type MapForm = Form & { type: 'map' };

/** Picks a name for a key that refers to something, or invents one for a key that declares it. */
export type Namer = (notes: Annotations) => string;

export function fieldsOf(form: MapForm): [key: string, form: Form][] {
  return [...form.keys].map(([key, schema]) => [key, formOf(schema)]);
}

/** The words of a vocabulary, without the keys that may stand beside them. */
export function wordsOf(form: MapForm): [word: string, form: Form][] {
  return fieldsOf(form).filter(([key]) => !isBesideWord(key));
}

/** The smallest value that fits a form, for the author to adjust. */
export function blankOf(form: Form, name: Namer): unknown {
  switch (form.type) {
    case 'union':
      return blankOf(optionsOf(form)[0] ?? form, name);
    case 'choice':
      return form.values[0];
    case 'number':
      return Math.min(form.max ?? 1, Math.max(1, form.min ?? 1)) || form.min || 0;
    case 'boolean':
      return true;
    case 'list':
      return Array.from({ length: Math.max(1, form.min) }, () => blankOf(formOf(form.item), name));
    case 'record':
      return { [String(blankOf(formOf(form.key), name))]: blankOf(formOf(form.value), name) };
    case 'map': {
      const needed = form.notes.vocabulary
        ? wordsOf(form).slice(0, 1)
        : fieldsOf(form).filter(([, { optional }]) => !optional);
      return Object.fromEntries(needed.map(([key, field]) => [key, blankOf(field, name)]));
    }
    default:
      return form.notes.prose ? 'New' : name(form.notes);
  }
}

/** Makes a map into another option of its union, such as a card of another type, keeping what fits. */
export function reshape(text: string, path: Path, target: MapForm, name: Namer): string {
  const written = valueAt(parse(text).data, path);
  if (!isRecord(written)) return text;
  const filled = fieldsOf(target).reduce((result, [key, field]) => {
    const isFixed = choicesOf(field).length === 1;
    const isKept = key in written ? !isFixed : field.optional;
    return isKept ? result : setValue(result, [...path, key], blankOf(field, name));
  }, text);
  const strays = Object.keys(written).filter((key) => !childForm(target, key));
  return strays.reduce((result, key) => removeValue(result, [...path, key]), filled);
}
