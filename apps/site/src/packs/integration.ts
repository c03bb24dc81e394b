import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import type { Plugin } from 'vite';
import { outsideFolders, packFolders } from './folders.ts';
import type { PublishedPack } from './published.ts';
import { readPacks } from './read-packs.ts';

const ROOT = fileURLToPath(new URL('../../../..', import.meta.url));
const CONTENT = join(ROOT, 'content');
const MODULE = 'virtual:shamble/packs';
const RESOLVED = `\0${MODULE}`;

/** Validates every pack, and hands them to the pages as a module and to the editor as JSON. */
export function publishedPacks(): AstroIntegration {
  const outside = outsideFolders(ROOT, process.env.SHAMBLE_PACKS);
  const watched = [CONTENT, ...outside];
  let read: PublishedPack[] | undefined;
  const packs = (): PublishedPack[] => (read ??= readPacks(packFolders(CONTENT, outside)));

  const plugin: Plugin = {
    name: 'shamble:packs',
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    // One string is far quicker to bundle than the same data as an object literal.
    load: (id) =>
      id === RESOLVED
        ? `export default JSON.parse(${JSON.stringify(JSON.stringify(packs()))});`
        : undefined,
  };

  return {
    name: 'shamble:packs',
    hooks: {
      'astro:config:setup'({ updateConfig }) {
        updateConfig({ vite: { plugins: [plugin] } });
      },
      'astro:server:setup'({ server }) {
        server.middlewares.use('/editor/packs.json', (_, response) => {
          response.end(editorTexts(packs()));
        });
        server.watcher.add(watched).on('all', (_, path) => {
          const isData = /\.(ya?ml|json)$/.test(path);
          if (!isData || !watched.some((folder) => path.startsWith(folder))) return;
          read = undefined;
          for (const { moduleGraph, hot } of Object.values(server.environments)) {
            const module = moduleGraph.getModuleById(RESOLVED);
            if (module) moduleGraph.invalidateModule(module);
            hot.send({ type: 'full-reload' });
          }
        });
      },
      'astro:build:start'() {
        packs();
      },
      'astro:build:done'({ dir }) {
        mkdirSync(new URL('editor', dir), { recursive: true });
        writeFileSync(new URL('editor/packs.json', dir), editorTexts(packs()));
      },
    },
  };
}

/** The editor carries the built-in packs itself. */
function editorTexts(packs: readonly PublishedPack[]): string {
  const texts = packs
    .filter(({ builtIn }) => !builtIn)
    .flatMap(({ manifest, texts }) =>
      Object.entries(texts).map(([path, text]) => [`${manifest.id}/${path}`, text]),
    );
  return JSON.stringify(Object.fromEntries(texts));
}
