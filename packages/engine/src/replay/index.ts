export { type Divergence, type Resumed, recordPlay, resumePlay, type Tell } from './recording.ts';
export * from './replay.ts';
