import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

/** `npm test` builds the bundle and names it here: it is what ships, and it starts far faster. */
export const CLI =
  process.env.SHAMBLE_TEST_CLI ?? fileURLToPath(new URL('../cli.ts', import.meta.url));

interface Options {
  cwd?: string;
  input?: string;
  env?: Record<string, string>;
}

/** Runs the command as a user would. */
export function shamble(
  args: readonly string[],
  { cwd, input, env }: Options = {},
): { status: number | null; stdout: string; stderr: string } {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    input,
    encoding: 'utf8',
    env: { ...process.env, FORCE_COLOR: '0', GITHUB_WORKSPACE: '', SHAMBLE_SITE: '', ...env },
  });
  return { status, stdout, stderr };
}

/** A folder with these files, removed when the test ends. */
export function folderWith(files: Record<string, string | Uint8Array> = {}): string {
  const parent = realpathSync(mkdtempSync(join(tmpdir(), 'shamble-')));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  // One level down, so that the packs of other tests are not its siblings.
  const folder = join(parent, 'work');
  mkdirSync(folder);
  for (const [name, data] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}
