export * from './recording.ts';
export * from './replay.ts';
export { libraryWith, sourcesOf } from './sources.ts';
