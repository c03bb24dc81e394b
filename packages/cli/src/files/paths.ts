import { isAbsolute, relative, sep } from 'node:path';

export function isInside(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route !== '..' && !route.startsWith(`..${sep}`) && !isAbsolute(route);
}

export function withSlashes(path: string): string {
  return path.replaceAll(sep, '/');
}

/** Relative to the folder if the path lies in it, else as it is. */
export function shortPath(path: string, folder = process.cwd()): string {
  return withSlashes(isInside(folder, path) ? relative(folder, path) : path);
}
