import type { Catalog, PackManifest } from '@shamble/schema';

/** The boxes that a mission needs on the table. */
export function boxesOf({ packs }: Catalog): PackManifest[] {
  const manifests = packs.map(({ manifest }) => manifest);
  const replaced = manifests.flatMap(({ box }) => box?.replaces ?? []);
  return manifests.filter(({ id, box }) => box && !replaced.includes(id));
}
