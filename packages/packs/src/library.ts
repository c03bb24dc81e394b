import type { Library, Pack } from '@shamble/schema';
import { packsJson } from './generated/packs.ts';

const packs: Pack[] = JSON.parse(packsJson);

/** The packs that ship with Shamble. They were checked when they were compiled. */
export const builtInLibrary: Library = new Map(packs.map((pack) => [pack.manifest.id, pack]));
