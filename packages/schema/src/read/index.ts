export { decodeText } from './decode.ts';
export { limits } from './limits.ts';
export { createLineIndex, type LineIndex, type Position } from './line-index.ts';
export type { Path, ReadProblem, Span, SpanFix } from './problem.ts';
export {
  type Draft,
  parseContent,
  type ReadResult,
  readContent,
} from './read-content.ts';
export { readYaml } from './read-yaml.ts';
export type { YamlSource } from './yaml-source.ts';
