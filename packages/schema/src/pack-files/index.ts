export type { FileEntry, FileList, LeftOut } from './file-list.ts';
export { type FileRole, isManifest, isPublished, isSafePath, roleOf } from './paths.ts';
export { readPack } from './read-pack.ts';
