export { decodeText, type Encoding, encodeText } from './decode.ts';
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
export { readYaml, type YamlResult } from './read-yaml.ts';
export { listOf, looseForm, nearest, quote } from './wording.ts';
export { isRecord, type YamlNode } from './yaml-node.ts';
export type { YamlSource } from './yaml-source.ts';
