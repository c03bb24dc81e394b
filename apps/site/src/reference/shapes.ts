import { type Annotations, type ContentKind, contentSchemas } from '@shamble/schema';

/** The part of JSON Schema that the reference reads, with the format's own annotations. */
export interface Shape extends Annotations {
  type?: string | string[];
  description?: string;
  default?: unknown;
  const?: unknown;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  properties?: Record<string, Shape>;
  required?: string[];
  propertyNames?: Shape;
  additionalProperties?: Shape | boolean;
  items?: Shape | Shape[];
  anyOf?: Shape[];
  oneOf?: Shape[];
  allOf?: Shape[];
  $ref?: string;
  definitions?: Record<string, Shape>;
  /** The name under which the reference describes it, once, for all who use it. */
  name?: string;
}

/** Zod's name for a definition that exists only to break a cycle. */
const ANONYMOUS = /^__schema/;

/** A kind's schema. Named definitions stay in `definitions`, and all others are written in place. */
export function shapeOf(kind: ContentKind): Shape {
  const root = contentSchemas[kind].toJSONSchema({ io: 'input', target: 'draft-7' }) as Shape;
  const { definitions = {} } = root;
  const inline = (node: Shape): Shape => {
    const { $ref, allOf, ...own } = node;
    const name = $ref?.replace('#/definitions/', '');
    const target = name ? (ANONYMOUS.test(name) ? definitions[name] : { name }) : allOf?.[0];
    const { properties, items, additionalProperties: values } = own;
    const options = own.anyOf ?? own.oneOf;
    return {
      ...(target && inline(target)),
      ...own,
      ...(properties && { properties: mapValues(properties, inline) }),
      ...(items && { items: Array.isArray(items) ? items.map(inline) : inline(items) }),
      ...(typeof values === 'object' && { additionalProperties: inline(values) }),
      ...(options && { anyOf: options.map(inline) }),
    };
  };
  const named = Object.entries(definitions).filter(([name]) => !ANONYMOUS.test(name));
  return { ...inline(root), definitions: mapValues(Object.fromEntries(named), inline) };
}

function mapValues(
  shapes: Record<string, Shape>,
  map: (shape: Shape) => Shape,
): Record<string, Shape> {
  return Object.fromEntries(Object.entries(shapes).map(([key, shape]) => [key, map(shape)]));
}

/** The forms that a value may take, with unions of unions spread out. */
export function formsOf(shape: Shape): Shape[] {
  return shape.anyOf?.flatMap(formsOf) ?? [shape];
}
