import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { groupBy } from '../common/collections.ts';

// A repository's settings can name a program to run as its file monitor.
const OPTIONS = ['-c', 'core.fsmonitor=false', '--literal-pathspecs'];
const LIST = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
/** Past this, a command line could be too long, and git is asked about the whole repository. */
const MOST_NAMED = 50;

/**
 * The absolute paths that git ignores in these folders. Git itself is asked, since a file that is
 * committed counts whatever `.gitignore` says. Without git, nothing is ignored.
 */
export function ignoredByGit(folders: readonly string[]): ReadonlySet<string> {
  const byRepository = groupBy(
    folders.map((folder) => resolve(folder)),
    repositoryOf,
  );
  return new Set([...byRepository].flatMap(([root, own]) => (root ? ignoredIn(root, own) : [])));
}

function ignoredIn(root: string, folders: readonly string[]): string[] {
  const named = folders.length > MOST_NAMED ? [] : folders.map((one) => relative(root, one) || '.');
  const { status, stdout } = spawnSync('git', ['-C', root, ...OPTIONS, ...LIST, '--', ...named], {
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const paths = status === 0 ? stdout.split('\0').filter(Boolean) : [];
  return paths.map((path) => resolve(root, path));
}

/** Empty outside any. */
function repositoryOf(folder: string): string {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? '' : repositoryOf(dirname(folder));
}
