// Installs Shamble outside the checkout by each route of the README, and uses it on Node 20 and 24.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installFromGit, installFromTarball, installLibraries } from './install/routes.ts';
import { useCommand } from './install/use-command.ts';
import { checkNoTestSupport, checkTypes, useLibraries } from './install/use-libraries.ts';
import { Failure, reportFailures } from './lib/failure.mjs';
import { nodeOfVersion } from './lib/node.mjs';

let failures = 0;

/** Runs a step and carries on, so that one run shows all that is broken. */
function attempt<T>(title: string, step: () => T): T | undefined {
  const start = performance.now();
  try {
    const result = step();
    console.log(`ok      ${title} (${((performance.now() - start) / 1000).toFixed(1)} s)`);
    return result;
  } catch (error) {
    failures += 1;
    console.log(`FAILED  ${title}\n${error instanceof Error ? error.message : error}\n`);
    return undefined;
  }
}

await reportFailures(async () => {
  const nodes = { 20: await nodeOfVersion(20), 24: await nodeOfVersion(24) };
  const scratch = mkdtempSync(join(tmpdir(), 'shamble-install-'));
  try {
    const commands = {
      tarball: attempt('install the tarball', () => installFromTarball(scratch, nodes[20])),
      git: attempt('install from git, on Node 20', () => installFromGit(scratch, nodes[20])),
    };
    const project = attempt('install the libraries', () => installLibraries(scratch, nodes[20]));
    if (project) {
      attempt('libraries: types', () => checkTypes(project));
      attempt('libraries: no test support', () => checkNoTestSupport(project));
    }
    for (const [version, node] of Object.entries(nodes)) {
      for (const [route, shamble] of Object.entries(commands)) {
        const steps = shamble
          ? useCommand(shamble, { node, cwd: mkdtempSync(join(scratch, 'use-')) })
          : {};
        for (const [title, step] of Object.entries(steps))
          attempt(`${route}, Node ${version}: ${title}`, step);
      }
      if (project)
        attempt(`libraries, Node ${version}`, () => useLibraries({ node, cwd: project }));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  if (failures > 0) throw new Failure(`Steps that failed: ${failures}.`);
});
