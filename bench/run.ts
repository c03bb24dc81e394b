// npm run bench [name...]: runs each bench/<name>.bench.ts, and fails if a target is missed.
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { Failure, reportFailures } from '../scripts/lib/failure.mjs';
import type { Target } from './lib/target.ts';

const SUFFIX = '.bench.ts';

await reportFailures(async () => {
  const known = readdirSync(import.meta.dirname)
    .filter((file) => file.endsWith(SUFFIX))
    .map((file) => file.slice(0, -SUFFIX.length));
  const asked = process.argv.slice(2);
  const unknown = asked.find((name) => !known.includes(name));
  if (unknown) throw new Failure(`There is no benchmark "${unknown}". Try ${known.join(', ')}.`);

  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  const missed: Target[] = [];
  for (const name of asked.length > 0 ? asked : known) {
    console.log(`\n${name}\n`);
    const benchmark: { default: () => Promise<Target[]> } = await import(`./${name}${SUFFIX}`);
    for (const target of await benchmark.default()) {
      console.log(`${target.met ? 'met   ' : 'MISSED'}  ${target.text}`);
      if (!target.met) missed.push(target);
    }
  }
  if (missed.length > 0) throw new Failure(`\nTargets missed: ${missed.length}.`);
});
