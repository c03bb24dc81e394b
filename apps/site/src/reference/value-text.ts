import { listed, withArticle } from '@shamble/schema/internal';
import { formsOf, type Shape } from './shapes.ts';

/** Gives the Markdown that stands for a map with fixed keys, or for a named definition. */
export type Refer = (shape: Shape) => string;

/** Zod's own bound on a whole number, which says nothing. */
const NO_LIMIT = Number.MAX_SAFE_INTEGER;

export const code = (value: unknown): string =>
  `\`${typeof value === 'string' ? value : JSON.stringify(value)}\``;

/** What may be written for a shape, in Markdown. */
export function valueText(shape: Shape, refer: Refer): string {
  const texts = [...new Set(formsOf(shape).map((form) => formText(form, refer)))];
  const single = texts.find((text) => texts.includes(`a list, each ${text}`));
  if (single && texts.length === 2) return `${single}; or a list of these`;
  return texts.join('; or ');
}

function formText(form: Shape, refer: Refer): string {
  const { items, propertyNames: keys, additionalProperties: values } = form;
  if (form.name || form.properties) return refer(form);
  if (form.const !== undefined) return code(form.const);
  if (form.enum) return alternatives(form.enum.map(code));
  if (Array.isArray(items))
    return `a list of ${items.map((item) => valueText(item, refer)).join(', then ')}`;
  if (items) return `a list, each ${valueText(items, refer)}`;
  if (typeof values === 'object') {
    return `a map from ${valueText(keys ?? { type: 'string' }, refer)} to ${valueText(values, refer)}`;
  }
  return alternatives([form.type ?? 'any'].flat().map((type) => scalarText(type, form)));
}

function scalarText(type: string, form: Shape): string {
  switch (type) {
    case 'string':
      return stringText(form);
    case 'integer':
      return `a whole number${boundsText(form)}`;
    case 'number':
      return `a number${boundsText(form)}`;
    case 'boolean':
      return '`true` or `false`';
    default:
      return 'any value';
  }
}

function stringText({ refers, keywords = [], declares, tag }: Shape): string {
  if (declares) return tag ? 'a tag' : 'a new id';
  if (!refers) return 'text';
  const things = refers.filter((namespace) => namespace !== 'cell');

  return alternatives([
    ...(refers.includes('cell') ? ['a cell such as `G2`'] : []),
    ...(things.length > 0 ? [`the id of ${withArticle(alternatives(things))}`] : []),
    ...keywords.map(code),
  ]);
}

function boundsText({ minimum = -NO_LIMIT, maximum = NO_LIMIT }: Shape): string {
  const from = minimum > -NO_LIMIT ? ` from ${minimum}` : '';
  return maximum < NO_LIMIT ? `${from} ${from ? 'to' : 'up to'} ${maximum}` : from;
}

function alternatives(texts: string[]): string {
  return listed(texts, 'or');
}
