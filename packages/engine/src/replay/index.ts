export { CONTENT_VERSION, type EventText, type Past, recordPlay } from './recording.ts';
export * from './replay.ts';
export {
  type Divergence,
  type Resumable,
  type Resumed,
  resumePlay,
  rulesChange,
} from './resuming.ts';
export { libraryWith, packsToCarry } from './sources.ts';
