/** What a hit can be, in the order that the filter lists them. */
export const KINDS = [
  'Rule',
  'Ruling',
  'Skill',
  'Card',
  'Summary',
  'Mission',
  'Pack',
  'Guide',
  'Reference',
] as const;

export type Kind = (typeof KINDS)[number];

export function isForAuthors(kind: Kind | undefined): boolean {
  return kind === 'Guide' || kind === 'Reference';
}
