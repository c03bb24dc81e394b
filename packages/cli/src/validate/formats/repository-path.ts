import { resolve } from 'node:path';
import { shortPath } from '../../files/paths.ts';

/** GitHub places a finding only by its path from the root of the checkout. */
export function repositoryPath(file: string): string {
  return shortPath(resolve(file), process.env.GITHUB_WORKSPACE || process.cwd());
}
