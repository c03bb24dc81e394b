import { decodeText, limits } from '@shamble/schema';
import { strToU8, type Unzipped, unzipSync, zipSync } from 'fflate';
import { type Bundle, Unopenable } from '../storage/packing.ts';

const MOST_BYTES = 10 * limits.bytes;
const TEXT_FILE = /\.(ya?ml|mdx?|txt|csv|json)$|(^|\/)(LICEN[CS]E|\.gitignore)$/i;
const CLUTTER = /\/$|(^|\/)(__MACOSX\/|\.git\/|\.DS_Store$)/;

export function zipOf(folder: string, files: ReadonlyMap<string, string | Uint8Array>): Uint8Array {
  const entries = [...files].map(([path, data]) => [
    `${folder}/${path}`,
    typeof data === 'string' ? strToU8(data) : data,
  ]);
  return zipSync(Object.fromEntries(entries));
}

/** A path that stays inside its pack, in any system's eyes. */
export function isSafePath(path: string): boolean {
  return path.split('/').every((step) => /^[^\\:*?"<>|]+$/.test(step) && !/^\.\.?$/.test(step));
}

function extract(bytes: Uint8Array, leftOut: string[]): Unzipped {
  let total = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize }) {
        if (CLUTTER.test(name)) return false;
        const isWanted =
          TEXT_FILE.test(name) && isSafePath(name) && total + originalSize <= MOST_BYTES;
        if (isWanted) total += originalSize;
        else leftOut.push(name);
        return isWanted;
      },
    });
  } catch {
    throw new Unopenable('It is not a zip file, or it is damaged.');
  }
}

/** The text files of a zipped pack, without the one folder that may hold them all. */
export function readZip(bytes: Uint8Array): Bundle & { leftOut: string[] } {
  const leftOut: string[] = [];
  const entries = Object.entries(extract(bytes, leftOut));
  const top = /^[^/]+\//.exec(entries[0]?.[0] ?? '')?.[0] ?? '';
  const cut = entries.every(([path]) => path.startsWith(top)) ? top.length : 0;
  const files = new Map(entries.map(([path, data]) => [path.slice(cut), decodeText(data).text]));
  const yaml = [...files.keys()].filter((path) => /\.ya?ml$/i.test(path));
  const active =
    yaml.find((path) => path.startsWith('missions/')) ?? yaml.find((path) => !path.startsWith('.'));
  if (!active) throw new Unopenable('It holds no YAML file.');
  return { files, active, leftOut };
}
