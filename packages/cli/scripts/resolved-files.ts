import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import type { Rolldown } from 'tsdown';

const RESOLVE_CALL = /import\.meta\.resolve\(\s*(['"])([^'"]+)\1,?\s*\)/g;

/**
 * Keeps `import.meta.resolve('…')` true in the bundle, which has no node_modules beside it.
 * A TypeScript file becomes an entry of its own, for a worker; any other file is copied.
 */
export function resolvedFiles(): Rolldown.Plugin {
  return {
    name: 'resolved-files',
    transform: {
      filter: { id: /\.ts$/, code: 'import.meta.resolve' },
      handler(code, importer) {
        return code.replace(RESOLVE_CALL, (_call, _quote, specifier: string) => {
          const path = createRequire(importer).resolve(specifier);
          const reference = path.endsWith('.ts')
            ? this.emitFile({ type: 'chunk', id: path })
            : this.emitFile({
                type: 'asset',
                name: basename(path),
                originalFileName: path,
                source: readFileSync(path),
              });
          return `import.meta.ROLLUP_FILE_URL_${reference}`;
        });
      },
    },
  };
}
