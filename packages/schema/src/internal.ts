// What Shamble's own packages share. Unlike the other entry points, it may change in any release.
export { capitalise, counted, pluralOf } from './common/english.ts';
export { range, sum } from './common/numbers.ts';
export { withSortedKeys } from './common/sorted-keys.ts';
