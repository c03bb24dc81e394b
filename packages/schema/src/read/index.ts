export { decodeText, type Encoding, encodeText } from './decode.ts';
export { branchFor, childForm, choicesOf, type Form, formOf, optionsOf, valueAt } from './form.ts';
export { limits } from './limits.ts';
export { createLineIndex, type LineIndex, lineAround, type Position } from './line-index.ts';
export {
  isWithin,
  type Path,
  type ReadCode,
  type ReadProblem,
  type Span,
  type SpanEdit,
  type SpanFix,
} from './problem.ts';
export {
  type Draft,
  parseContent,
  type ReadResult,
  readContent,
} from './read-content.ts';
export { readYaml, type YamlResult } from './read-yaml.ts';
export { isRecord } from './yaml-node.ts';
export type { YamlSource } from './yaml-source.ts';
