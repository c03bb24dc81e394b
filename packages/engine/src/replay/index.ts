export { CONTENT_VERSION, type Past, recordPlay } from './recording.ts';
export {
  openReplay,
  recordReplay,
  replayHeading,
  type Subject,
  subjectOfReplay,
} from './replay.ts';
export { type Divergence, resumePlay, rulesChange } from './resuming.ts';
export { libraryWith, packsToCarry } from './sources.ts';
