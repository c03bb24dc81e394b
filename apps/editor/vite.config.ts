import { globSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { defaultClientConditions, defineConfig, type Plugin } from 'vite';

const COMMUNITY = join(import.meta.dirname, '../../content/community');

/** Puts the texts of the packs that are not built in beside the editor, as packs.json. */
function publishedPacks(): Plugin {
  return {
    name: 'shamble:published-packs',
    generateBundle() {
      const texts = globSync('*/**/*.{yaml,yml}', { cwd: COMMUNITY })
        .sort()
        .map((path) => [path.replaceAll(sep, '/'), readFileSync(join(COMMUNITY, path), 'utf8')]);
      const source = JSON.stringify(Object.fromEntries(texts));
      this.emitFile({ type: 'asset', fileName: 'packs.json', source });
    },
  };
}

export default defineConfig({
  base: './',
  plugins: [publishedPacks()],
  resolve: {
    // monaco-yaml imports Monaco by paths that Monaco no longer exports.
    alias: [{ find: /^monaco-editor\/esm\/vs\//, replacement: 'monaco-editor/' }],
    // The checks also run in a worker, where the Markdown reader's browser build finds no document.
    conditions: ['worker', ...defaultClientConditions],
  },
  worker: { format: 'es' },
  // The size that counts is what loads before the first edit, and the benchmark holds that.
  build: { chunkSizeWarningLimit: 5000, reportCompressedSize: false },
});
