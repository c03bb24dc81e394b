import { defineConfig } from 'tsdown';
import { resolvedFiles } from './scripts/resolved-files.ts';

export default defineConfig({
  entry: { cli: 'src/cli.ts', 'commands/*': ['src/commands/*.ts', '!src/commands/*.test.ts'] },
  platform: 'node',
  target: 'node20',
  minify: true,
  dts: false,
  report: false,
  deps: { onlyBundle: false },
  plugins: [resolvedFiles()],
  outputOptions: { chunkFileNames: 'chunks/[name]-[hash].mjs' },
});
