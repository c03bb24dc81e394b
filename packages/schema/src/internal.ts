// What Shamble's own packages share. Unlike the other entry points, it may change in any release.
export { capitalise, counted, pluralOf } from './common/english.ts';
export { messageOf } from './common/error-message.ts';
export { range, sum } from './common/numbers.ts';
export { withSortedKeys } from './common/sorted-keys.ts';
export { sentence } from './read/expectations.ts';
export {
  branchFor,
  childForm,
  choicesOf,
  type Form,
  formOf,
  optionsOf,
  valueAt,
} from './read/form.ts';
export { lineAround } from './read/line-index.ts';
export { lookalike } from './read/lookalikes.ts';
export { PathMap } from './read/path-map.ts';
export { isWithin } from './read/problem.ts';
export { guess, joinWords, looseForm, quote } from './read/wording.ts';
export { isRecord } from './read/yaml-node.ts';
