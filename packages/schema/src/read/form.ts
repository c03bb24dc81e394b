import * as z from 'zod';
import type { Annotations } from '../common/annotations.ts';
import { isBesideWord } from '../language/words.ts';
import type { Path } from './problem.ts';
import { isRecord } from './yaml-node.ts';

/** What a schema expects, with Zod's wrappers taken off, for the tools that walk any content. */
export type Form = {
  /** With its wrappers. */
  schema: z.ZodType;
  notes: Annotations & { description?: string | undefined };
  optional: boolean;
  /** It has a rule of its own, beyond the forms of its parts. */
  refined: boolean;
} & Outline;

type Outline =
  | { type: 'map'; keys: ReadonlyMap<string, z.ZodType>; rest: z.ZodType | undefined }
  | { type: 'record'; key: z.ZodType; value: z.ZodType }
  | { type: 'list'; item: z.ZodType; min: number; max: number }
  | { type: 'union'; options: readonly z.ZodType[]; discriminator: string | undefined }
  | { type: 'choice'; values: readonly unknown[] }
  | { type: 'number'; whole: boolean; min: number | null; max: number | null }
  | { type: 'text' | 'boolean' | 'other' };

export type FormOf<Type extends Form['type']> = Form & { type: Type };

const forms = new WeakMap<z.ZodType, Form>();

export function formOf(schema: z.ZodType): Form {
  const known = forms.get(schema);
  if (known) return known;
  const layers = [schema];
  let core = schema;
  for (let inner = unwrap(core); inner; inner = unwrap(core)) {
    core = inner;
    layers.unshift(inner);
  }
  const form: Form = {
    schema,
    notes: Object.assign({}, ...layers.map((layer) => layer.meta())),
    optional: layers.some(({ type }) => ['optional', 'default', 'prefault'].includes(type)),
    refined: layers.some((layer) => checksOf(layer).some(({ check }) => check === 'custom')),
    ...outlineOf(core),
  };
  forms.set(schema, form);
  return form;
}

const WRAPPERS = ['optional', 'default', 'prefault', 'nullable', 'readonly', 'nonoptional', 'lazy'];

// Zod types its definitions loosely, so the casts of this file are where its types are restored.
function unwrap(schema: z.ZodType): z.ZodType | undefined {
  if (schema.type === 'pipe') return (schema as z.ZodPipe<z.ZodType>).in;
  return WRAPPERS.includes(schema.type) ? (schema as z.ZodOptional<z.ZodType>).unwrap() : undefined;
}

type CheckDefinition = { check: string; minimum?: number; maximum?: number; length?: number };

function checksOf(schema: z.ZodType): CheckDefinition[] {
  return (schema.def.checks ?? []).map((check) => check._zod.def);
}

function outlineOf(schema: z.ZodType): Outline {
  switch (schema.type) {
    case 'object': {
      const { shape, def } = schema as z.ZodObject<Record<string, z.ZodType>>;
      const rest = (def.catchall ?? z.unknown()) as z.ZodType;
      const keys = new Map(Object.entries(shape));
      return { type: 'map', keys, rest: rest.type === 'never' ? undefined : rest };
    }
    case 'record': {
      const { keyType, valueType } = schema as z.ZodRecord<z.ZodString, z.ZodType>;
      return { type: 'record', key: keyType, value: valueType };
    }
    case 'array': {
      const checks = checksOf(schema);
      return {
        type: 'list',
        item: (schema as z.ZodArray<z.ZodType>).element,
        min: Math.max(0, ...checks.flatMap((check) => check.minimum ?? check.length ?? [])),
        max: Math.min(...checks.flatMap((check) => check.maximum ?? check.length ?? [])),
      };
    }
    case 'union': {
      const { options, def } = schema as z.ZodDiscriminatedUnion<z.ZodObject[]>;
      return { type: 'union', options, discriminator: def.discriminator };
    }
    case 'enum':
      return { type: 'choice', values: (schema as z.ZodEnum).options };
    case 'literal':
      return { type: 'choice', values: [...(schema as z.ZodLiteral).values] };
    case 'number': {
      const { isInt, minValue, maxValue } = schema as z.ZodNumber;
      const stated = (bound: number | null): number | null =>
        bound !== null && Math.abs(bound) < Number.MAX_SAFE_INTEGER ? bound : null;
      return { type: 'number', whole: isInt, min: stated(minValue), max: stated(maxValue) };
    }
    case 'string':
      return { type: 'text' };
    case 'boolean':
      return { type: 'boolean' };
    default:
      return { type: 'other' };
  }
}

const flattened = new WeakMap<Form, Form[]>();

/** The forms that a value may take: the options of a union, or else the form itself. */
export function optionsOf(form: Form): Form[] {
  if (form.type !== 'union') return [form];
  const options = flattened.get(form) ?? form.options.map(formOf).flatMap(optionsOf);
  flattened.set(form, options);
  return options;
}

/** The option of a union that a value is meant as, told by its type, its discriminator or its keys. */
export function branchFor(form: Form, value: unknown): Form | undefined {
  if (form.type !== 'union') return form;
  const options = optionsOf(form);
  if (Array.isArray(value)) return options.find(({ type }) => type === 'list');
  if (!isRecord(value)) {
    const type = typeof value === 'string' ? 'text' : typeof value;
    return (
      options.find((option) => option.type === 'choice' && option.values.includes(value)) ??
      options.find((option) => option.type === type)
    );
  }
  const maps = options.filter(({ type }) => type === 'map' || type === 'record');
  const { discriminator } = form;
  if (discriminator !== undefined) {
    return maps.find((map) =>
      choicesOf(childForm(map, discriminator)).includes(value[discriminator]),
    );
  }
  if (maps.length < 2) return maps[0];
  const fit = (map: Form): number => Object.keys(value).filter((key) => childForm(map, key)).length;
  return maps.reduce((best, map) => (fit(map) > fit(best) ? map : best));
}

/** The form of a key or an item. Unions are not looked into: take a branch first. */
export function childForm(form: Form, step: string | number): Form | undefined {
  if (typeof step === 'number') return form.type === 'list' ? formOf(form.item) : undefined;
  if (form.type === 'record') return formOf(form.value);
  const schema = form.type === 'map' ? (form.keys.get(step) ?? form.rest) : undefined;
  return schema && formOf(schema);
}

/** The fixed values that a form allows. */
export function choicesOf(form: Form | undefined): unknown[] {
  if (!form) return [];
  return optionsOf(form).flatMap((option) => (option.type === 'choice' ? option.values : []));
}

/** The words of a vocabulary, without the keys that may stand beside them. */
export function wordsOf(form: FormOf<'map'>): string[] {
  return [...form.keys.keys()].filter((key) => !isBesideWord(key));
}

export function valueAt(data: unknown, path: Path): unknown {
  return path.reduce<unknown>((value, step) => {
    const holds = typeof value === 'object' && value !== null && Object.hasOwn(value, step);
    return holds ? Reflect.get(value, step) : undefined;
  }, data);
}
