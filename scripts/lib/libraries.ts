import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './shell.mjs';

interface Manifest {
  name: string;
  private?: boolean;
  exports?: Record<string, string>;
  publishConfig?: { exports?: Record<string, string> };
}

interface LibraryPackage {
  folder: string;
  manifest: Manifest;
  /** Each name that can be imported, with its source file. */
  entries: { specifier: string; source: string }[];
}

/** The packages that others import. */
export function libraries(): LibraryPackage[] {
  return readdirSync(join(ROOT, 'packages'))
    .map((name) => {
      const folder = join(ROOT, 'packages', name);
      const manifest: Manifest = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
      const entries = Object.entries(manifest.exports ?? {})
        .filter(([, file]) => file.endsWith('.ts'))
        .map(([path, file]) => ({
          specifier: manifest.name + path.slice(1),
          source: join(folder, file),
        }));
      return { folder, manifest, entries };
    })
    .filter(({ manifest, entries }) => !manifest.private && entries.length > 0);
}
