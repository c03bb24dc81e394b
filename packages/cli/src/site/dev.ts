import { print } from '../terminal.ts';
import { collectionFolder, withAstro } from './astro.ts';

export async function previewSite(folder: string, { port }: { port: number }): Promise<void> {
  // At the root, so that its address holds when that in shamble.yaml changes.
  const settings = { SHAMBLE_COLLECTION: collectionFolder(folder), SHAMBLE_BASE: '/' };
  const { resolvedUrls } = await withAstro(settings, ({ astro, config }) =>
    astro.dev({ ...config, server: { port } }),
  );
  print(`The preview is at ${resolvedUrls.local[0]}\nIt reloads as you save. Ctrl-C ends it.`);
}
