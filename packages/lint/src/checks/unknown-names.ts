import type { Namespace, Pack, SpanFix } from '@shamble/schema';
import {
  guess,
  joinWords,
  lookalike,
  looseForm,
  quote,
  withArticle,
} from '@shamble/schema/internal';
import { addablePacks } from '../analysis/editions.ts';
import type { Declaration, Reference } from '../analysis/mentions.ts';
import { Names, PACK_NAMESPACES } from '../analysis/names.ts';
import { nameSpan, nounFor } from '../analysis/naming.ts';
import type { Subject } from '../analysis/subject.ts';
import type { Finder, Finding } from './check.ts';
import { addToUses } from './fixes.ts';

interface UnknownName extends Finding {
  code: string;
  /** The name that the author probably meant. */
  meant?: string | undefined;
}

const MOST_EXPLAINED = 200;
const MOST_COMPARED = 1000;
const OWN_CODES: readonly Namespace[] = ['tile', 'card', 'pack'];

/** Why each name that stands for nothing does not, unless that follows from another finding. */
export function unknownNames(subject: Subject): UnknownName[] {
  return subject.mentions.references
    .filter((reference) => subject.meanings.get(reference) === undefined)
    .slice(0, MOST_EXPLAINED)
    .flatMap((reference) => explain(subject, reference) ?? []);
}

export function unknownNamesWith(code: string): Finder {
  return (subject) => subject.once(unknownNames).filter((finding) => finding.code === code);
}

function explain(subject: Subject, reference: Reference): UnknownName | undefined {
  const { name, namespaces, path, part } = reference;
  if (followsFromAnotherFault(subject, reference)) return undefined;
  const span = nameSpan(subject, reference);
  const place = { path, part, span };

  const disguised = lookalike(name, span);
  if (disguised) {
    const { code, message, fix } = disguised.problem;
    return { ...place, code, message, fix, meant: disguised.meant };
  }

  const unreadable = subject.project.unreadableFileWith(subject.catalog.packs, name);
  if (unreadable && comesFromPacks(reference)) {
    return { ...place, code: 'broken-definition', message: brokenDefinition(name, unreadable) };
  }
  const elsewhere = declaredIn(addablePacks(subject), subject, reference);
  if (elsewhere?.pack) {
    return {
      ...place,
      code: 'pack-not-in-use',
      message: `The ${nounFor([elsewhere.namespace])} ${quote(name)} comes from the pack ${quote(elsewhere.pack)}, which is not in use here. Add it to "uses".`,
      fix: addToUses(subject, elsewhere.pack),
    };
  }

  const [only, second] = namespaces;
  const code = only && !second && OWN_CODES.includes(only) ? `unknown-${only}` : 'unknown-id';
  const lead = `Unknown ${nounFor(namespaces)} ${quote(name)}.`;
  const foreign = declaredIn([...subject.project.definitions.values()], subject, reference)?.pack;
  if (foreign !== undefined) {
    const message = `${lead} It belongs to ${quote(foreign)}, which is of another edition or game.`;
    return { ...place, code, message };
  }
  const known = subject.names.all(namespaces, MOST_COMPARED);
  const meant = meantName(reference, known);
  if (meant === undefined)
    return { ...place, code, message: `${lead} ${advice(subject, reference, known)}` };

  const isCase = meant.toLowerCase() === name.toLowerCase();
  const rivals = known.filter((each) => looseForm(each.name) === looseForm(name)).length;
  const fix: SpanFix = {
    title: `Write ${quote(meant)}`,
    sure: looseForm(meant) === looseForm(name) && rivals <= 1,
    edits: [{ ...span, text: meant }],
  };
  const message = `${lead} Did you mean ${quote(meant)}?${isCase ? ' Letter case matters in names.' : ''}`;
  return { ...place, code, message, fix, meant };
}

export function brokenDefinition(name: string, file: string): string {
  return `${quote(name)} is defined in ${file}, which has errors. Until they are mended, this file cannot be played or fully checked.`;
}

function comesFromPacks({ namespaces }: Reference): boolean {
  return namespaces.some((namespace) => PACK_NAMESPACES.includes(namespace));
}

function followsFromAnotherFault(subject: Subject, reference: Reference): boolean {
  const { draft, knowsItsPacks, played, catalog } = subject;
  if (reference.namespaces[0] === 'pack') return false;
  if (draft.unread?.has(reference.name.toLowerCase())) return true;
  // An example borrows the names of a mission that was not found.
  const isOf = reference.path[0] === 'of';
  if (!isOf && !played && subject.source.node(['of'])) return true;
  const hasNoGame = draft.kind === 'mission' && catalog.game === undefined;
  const isOnlyOfPacks = PACK_NAMESPACES.includes(reference.namespaces[0] ?? 'cell');
  return (hasNoGame || !knowsItsPacks) && isOnlyOfPacks;
}

function declaredIn(
  packs: readonly Pack[],
  { project }: Subject,
  reference: Reference,
): Declaration | undefined {
  if (!PACK_NAMESPACES.includes(reference.namespaces[0] ?? 'cell')) return undefined;
  return new Names(packs.map((pack) => project.namesOf(pack))).find(
    reference.namespaces,
    reference.name,
  );
}

function meantName(
  { name, keywords, namespaces }: Reference,
  known: Declaration[],
): string | undefined {
  // Authors often write what is printed on a card, such as "Fire axe".
  const printed = known.find(({ owner, isTag }) => {
    const label = owner?.name ?? owner?.title;
    return !isTag && typeof label === 'string' && looseForm(label) === looseForm(name);
  });
  const spelt = guess(name, [...known.map((each) => each.name), ...keywords]);
  const [, face, turn] = /^(.+?)[-_]?(90|180|270)$/.exec(name) ?? [];
  if (namespaces[0] === 'tile' && face && known.some((each) => each.name === face.toUpperCase())) {
    return `${face} ${turn}`;
  }
  return spelt?.sure ? spelt.name : (printed?.name ?? spelt?.name);
}

function advice(subject: Subject, reference: Reference, known: Declaration[]): string {
  const { name, namespaces, keywords } = reference;
  const [other] = subject.names.alike(name);
  if (other) return `That is the name of ${withArticle(nounFor([other.namespace]))}.`;
  const own = known.filter(
    ({ namespace }) => namespace !== 'survivor' || namespaces[0] === namespace,
  );
  const cell = namespaces.includes('cell') ? ['a cell such as G2'] : [];
  const choices = [...cell, ...own.map((each) => each.name), ...keywords];
  if (own.length + cell.length > 0) return `Expected ${joinWords(choices, 'or')}.`;
  if (comesFromPacks(reference)) return `No pack in use defines any ${nounFor(namespaces)}.`;
  const [namespace = ''] = namespaces;
  return ['counter', 'flag', 'timer', 'pile'].includes(namespace)
    ? `Declare it under "${namespace}s".`
    : `Give ${withArticle(nounFor(namespaces))} this "id".`;
}
