import { withSortedKeys } from '@shamble/schema/internal';

const FNV_PRIME = 0x01000193;
const FNV_OFFSET = 0x811c9dc5;
const GOLDEN_RATIO = 0x9e3779b9;

/** FNV-1a, then MurmurHash3's finaliser so that similar texts land far apart. Lanes are independent. */
export function hashText(text: string, lane: number): number {
  let hash = FNV_OFFSET ^ Math.imul(lane, GOLDEN_RATIO);
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), FNV_PRIME);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}

/** Sixteen hex digits that tell JSON values apart, whatever the order of their keys. Not a signature. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(withSortedKeys(value));
  return [0, 1].map((lane) => hashText(text, lane).toString(16).padStart(8, '0')).join('');
}
