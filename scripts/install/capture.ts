import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { ROOT } from '../lib/shell.mjs';

export interface Place {
  cwd: string;
  /** The folder of a Node, after that of an npm if it is not its own. With one, the program runs as for a user: none of our tools on PATH. */
  node?: string;
}

/** Runs a program and returns its output, or throws with all that it said. */
export function capture(program: string, args: string[], { cwd, node }: Place): string {
  const env = node ? userEnvironment(node) : process.env;
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    encoding: 'utf8',
  });
  if (status === 0) return stdout;
  throw new Error(
    `${program} ${args.join(' ')}: ${error?.message ?? `exit ${status}\n${stdout}${stderr}`}`,
  );
}

export function userEnvironment(node: string): NodeJS.ProcessEnv {
  const path = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !folder.startsWith(ROOT));
  return {
    ...process.env,
    PATH: [node, ...path].join(delimiter),
    npm_config_local_prefix: undefined,
  };
}
