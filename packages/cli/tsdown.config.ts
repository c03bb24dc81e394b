import { defineConfig } from 'tsdown';
import { licenceNotices } from './scripts/licence-notices.ts';
import { portableBuilds } from './scripts/portable-builds.ts';
import { resolvedFiles } from './scripts/resolved-files.ts';

export default defineConfig({
  entry: { cli: 'src/cli.ts', 'commands/*': ['src/commands/*.ts', '!src/commands/*.test.ts'] },
  platform: 'node',
  target: 'node20',
  minify: true,
  dts: false,
  report: false,
  deps: { onlyBundle: false },
  plugins: [portableBuilds(), resolvedFiles(), licenceNotices()],
  outputOptions: { chunkFileNames: 'chunks/[name]-[hash].mjs' },
});
