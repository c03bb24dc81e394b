import { type Content, contentSchemas, type Draft, FORMAT, type Path } from '@shamble/schema';
import {
  branchFor,
  childForm,
  type Form,
  formOf,
  isRecord,
  PathMap,
} from '@shamble/schema/internal';

export interface Salvaged {
  content: Content | undefined;
  /** From paths in the content to paths in the draft. */
  paths: PathMap;
}

/** No check of meaning depends on these, so a file that lacks them can still be checked. */
const STAND_INS = { format: FORMAT, id: 'unknown', title: 'Unknown' };

/** Typed content made of the sound parts of a draft, so that one fault does not hide the others. */
export function salvage(draft: Draft): Salvaged {
  const paths = new PathMap();
  if (draft.content || !isRecord(draft.data)) return { content: draft.content, paths };

  const prune = (outer: Form, value: unknown, path: Path): unknown => {
    const fits = (candidate: unknown): boolean => outer.schema.safeParse(candidate).success;
    if (value === undefined || fits(value)) return value;
    const pruned = soundParts(branchFor(outer, value), value, path);
    return fits(pruned) ? pruned : undefined;
  };

  const soundParts = (form: Form | undefined, value: unknown, path: Path): unknown => {
    const part = (step: string | number, child: unknown): unknown => {
      const wanted = form && childForm(form, step);
      return wanted && prune(wanted, child, [...path, step]);
    };
    if (Array.isArray(value)) {
      const items = value.map((item, index) => part(index, item));
      // A slot missing from a grid of tiles would shift all those after it.
      if (path.includes('tiles')) return items;
      const kept = items.flatMap((item, index) => (item === undefined ? [] : [index]));
      for (const [index, original] of kept.entries()) paths.record(path, index, [original]);
      return kept.map((index) => items[index]);
    }
    if (!isRecord(value)) return undefined;
    const entries = Object.entries(value).map(([key, child]) => [key, part(key, child)]);
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
  };

  const schema = contentSchemas[draft.kind];
  const sound = soundParts(branchFor(formOf(schema), draft.data), draft.data, []);
  const content = isRecord(sound) ? schema.safeParse({ ...STAND_INS, ...sound }).data : undefined;
  return { content, paths };
}
