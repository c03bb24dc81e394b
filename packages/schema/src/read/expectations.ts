import { capitalise } from '../common/english.ts';
import { type Form, formOf, optionsOf } from './form.ts';
import type { Path } from './problem.ts';
import { joinWords, quote } from './wording.ts';
import type { YamlNode } from './yaml-node.ts';

/** What a form asks for, as in "a whole number from 1 to 6". */
export function expected(form: Form): string {
  return joinWords([...new Set(optionsOf(form).flatMap(phrasesFor))], 'or');
}

function phrasesFor(form: Form): string[] {
  switch (form.type) {
    case 'choice':
      return form.values.map((value) => (typeof value === 'string' ? quote(value) : `${value}`));
    case 'number': {
      const from = form.min === null ? '' : ` from ${form.min}`;
      const to = form.max === null ? '' : ` ${from ? 'to' : 'up to'} ${form.max}`;
      return [`a ${form.whole ? 'whole ' : ''}number${from}${to}`];
    }
    case 'text': {
      const [namespace] = form.notes.refers ?? [];
      if (namespace === 'cell') return ['a cell such as G2'];
      return [namespace || form.notes.declares ? 'a name' : 'text'];
    }
    case 'boolean':
      return ['true', 'false'];
    case 'list':
      return ['a list'];
    case 'map': {
      const [first] = form.keys.values();
      if (form.notes.vocabulary && first) {
        return [`one ${form.notes.vocabulary}, such as { ${formOf(first).notes.sample} }`];
      }
      const keys = [...form.keys].filter(([, schema]) => !formOf(schema).optional);
      const shown = (keys.length > 0 ? keys : [...form.keys].slice(0, 3)).map(
        ([key]) => `${key}: …`,
      );
      return [`a map such as { ${shown.join(', ')} }`];
    }
    case 'record':
      return ['a map of names to values'];
    default:
      return ['a value'];
  }
}

export function found(node: YamlNode): string {
  return node.type === 'scalar' ? quote(node.text) : `a ${node.type}`;
}

/** What to call the value at a path, as in `an item of "doors"`. */
export function subject(path: Path): string {
  const key = path.findLast((step) => typeof step === 'string');
  if (key === undefined) return 'the file';
  return key === path.at(-1) ? quote(key) : `an item of ${quote(key)}`;
}

/** A phrase, or a schema's Markdown message, as a sentence of plain text. */
export function sentence(phrase: string): string {
  const plain = phrase.replaceAll('`', '"');
  return `${capitalise(plain)}${/[.?]$/.test(plain) ? '' : '.'}`;
}
