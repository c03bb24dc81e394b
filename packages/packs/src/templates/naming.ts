import { idFrom } from '@shamble/schema/internal';
import { inlineYaml } from '@shamble/schema/yaml';

export interface Naming {
  id: string;
  title: string;
}

const LONGEST_ID = 48;

/** An id made from a title or a file's name, or nothing if that has no Latin letter. */
export function idFor(name: string): string | undefined {
  const id = idFrom(name, LONGEST_ID);
  return id && /[a-z]/.test(id) ? id : undefined;
}

/** A title made from a file's name: `night-shift` gives `Night Shift`. */
export function titleFor(name: string): string {
  return name
    .replace(/[\s_-]+/g, ' ')
    .trim()
    .replace(/(?<=^| )\p{Ll}/gu, (letter) => letter.toUpperCase());
}

/** The first keys of a file. Any id or title stays text, whatever YAML would make of it bare. */
export function header(kind: string, { id, title }: Naming): string {
  return `format: 1\nkind: ${kind}\nid: ${inlineYaml(id)}\ntitle: ${inlineYaml(title)}`;
}
