import type { Catalog } from '@shamble/schema';
import { contentsOf } from '@shamble/schema';
import { quote, suggestion } from '@shamble/schema/internal';
import type { ContainerDirective, LeafDirective } from 'mdast-util-directive';

export type Directive = LeafDirective | ContainerDirective;

interface Form {
  type: Directive['type'];
  sample: string;
  /** Its one attribute, which names something in the packs in use. */
  names?: { attribute: string; noun: string; isNeeded: boolean; in(catalog: Catalog): string[] };
}

const FORMS = {
  cards: {
    type: 'leafDirective',
    sample: '::cards{deck=ID}',
    names: {
      attribute: 'deck',
      noun: 'deck',
      isNeeded: false,
      in: ({ decks }) => [...decks.keys()],
    },
  },
  example: {
    type: 'leafDirective',
    sample: '::example{id=ID}',
    names: {
      attribute: 'id',
      noun: 'example',
      isNeeded: true,
      in: ({ packs }) => contentsOf(packs, 'example').map(({ id }) => id),
    },
  },
  skills: { type: 'leafDirective', sample: '::skills' },
  zombies: { type: 'leafDirective', sample: '::zombies' },
  spoiler: { type: 'containerDirective', sample: ':::spoiler[TITLE]' },
  note: { type: 'containerDirective', sample: ':::note[TITLE]' },
} satisfies Record<string, Form>;

export type DirectiveName = keyof typeof FORMS;

/** Why a directive cannot be shown, if it cannot. */
export function faultOfDirective(directive: Directive, catalog: Catalog): string | undefined {
  const forms = new Map<string, Form>(Object.entries(FORMS));
  const form = forms.get(directive.name);
  if (!form) {
    const advice = suggestion(directive.name, [...forms.keys()]);
    return `Unknown directive ${quote(directive.name)}. ${advice}`;
  }
  const { attribute = '', noun, isNeeded } = form.names ?? {};
  const { [attribute]: name, ...others } = directive.attributes ?? {};
  const hasLabel = directive.type === 'leafDirective' && directive.children.length > 0;
  const isMisshapen = directive.type !== form.type || hasLabel || Object.keys(others).length > 0;
  if (isMisshapen || (isNeeded && !name)) return `Write this directive as ${quote(form.sample)}.`;
  if (!name || !form.names) return undefined;
  const names = form.names.in(catalog);
  if (names.includes(name)) return undefined;
  const advice = names.length > 0 ? ` ${suggestion(name, names)}` : '';
  return `No pack in use has the ${noun} ${quote(name)}.${advice}`;
}
