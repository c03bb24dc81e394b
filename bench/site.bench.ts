import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeProcess } from './lib/processes.ts';
import { atMost, type Target } from './lib/target.ts';
import { generateMissions } from './validate/missions.ts';

const SEED = 1;
const SITE = join(import.meta.dirname, '../apps/site');
const MANIFEST = 'format: 1\nkind: pack\nid: generated\ntitle: Generated missions\n';

export default async function benchmark(): Promise<Target[]> {
  // First, so that filling Astro's caches cannot flatter the ratio.
  timeBuild(0);
  const none = timeBuild(0);
  const few = timeBuild(200);
  const many = timeBuild(2000);
  return [
    atMost(3, 'The build with 2,000 extra missions, against that with none', many / none),
    atMost(11, 'The build with 2,000 extra missions, against that with 200', many / few),
  ];
}

/** The seconds of a whole build: validation, pages, pictures, the search index and the worker. */
function timeBuild(count: number): number {
  const folder = mkdtempSync(join(tmpdir(), 'shamble-bench-'));
  const [pack, built] = [join(folder, 'pack'), join(folder, 'site')];
  try {
    mkdirSync(pack);
    writeFileSync(join(pack, 'pack.yaml'), MANIFEST);
    for (const [index, text] of generateMissions(count, SEED).entries()) {
      writeFileSync(join(pack, `${index}.yaml`), text);
    }
    process.env.SHAMBLE_PACKS = pack;
    const build = ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', built];
    const { seconds, megabytes } = timeProcess(build, SITE);
    const pages = count > 0 ? readdirSync(join(built, 'missions/generated')).length : 0;
    if (pages !== count) throw new Error(`${pages} of ${count} missions were published.`);
    console.log(`${count} extra missions: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
    return seconds;
  } finally {
    delete process.env.SHAMBLE_PACKS;
    rmSync(folder, { recursive: true, force: true });
  }
}
