import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jsonSchemaOf } from '@shamble/schema';
import { installPeer } from './lib/peer.ts';
import { type Invocation, SHAMBLE, summarize, type Timing, timeProcess } from './lib/processes.ts';
import { atMost, type Target } from './lib/target.ts';
import { generateMissions } from './validate/missions.ts';
import { shippedMissions, variedMissions } from './validate/varied.ts';

/** Profile with another seed, so that nothing is tuned to these files. */
const SEED = 1;

type ToolName = 'shamble' | 'ajv';
type Tools = Record<ToolName, (folder: string) => Invocation>;

export default async function benchmark(): Promise<Target[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'shamble-bench-'));
  try {
    const tools = await setUpTools(cwd);
    writeMissions(cwd);
    // Also a warm-up. A tool that passed the bad file would not be checking anything.
    for (const tool of Object.values(tools)) timeProcess(tool('bad'), cwd, 1);
    const one = race(tools, cwd, 'toxic-city-mall-M05', { shamble: 5, ajv: 5 });
    const slowest = race(tools, cwd, slowestShipped(tools, cwd), { shamble: 3, ajv: 3 });
    const hundred = race(tools, cwd, '100', { shamble: 1 });
    const thousand = race(tools, cwd, '1000', { shamble: 1, ajv: 3 });
    const simple = race(tools, cwd, 'simple', { shamble: 1, ajv: 1 });
    const overAjv = ({ shamble, ajv }: Record<ToolName, Timing>): number =>
      shamble.seconds / ajv.seconds;
    return [
      atMost(0.3, 'M05, time over ajv-cli', overAjv(one)),
      atMost(0.5, 'The slowest shipped mission, time over ajv-cli', overAjv(slowest)),
      atMost(3, '1,000 missions, time over ajv-cli', overAjv(thousand)),
      atMost(400, '1,000 missions, peak MB', thousand.shamble.megabytes),
      atMost(
        11,
        '1,000 missions, time over 100',
        thousand.shamble.seconds / hundred.shamble.seconds,
      ),
      atMost(3, '1,000 simple missions, time over ajv-cli', overAjv(simple)),
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The peer checks our JSON Schema and nothing else; Shamble runs every check. */
async function setUpTools(cwd: string): Promise<Tools> {
  const ajv = join(await installPeer('ajv-cli', '5.0.0'), 'dist/index.js');
  writeFileSync(join(cwd, 'schema.json'), JSON.stringify(jsonSchemaOf('mission')));
  return {
    shamble: (folder) => [SHAMBLE, 'validate', folder],
    ajv: (folder) => [
      ajv,
      'validate',
      '--strict=false',
      '-s',
      'schema.json',
      '-d',
      `${folder}/*.yaml`,
    ],
  };
}

function writeMissions(cwd: string): void {
  const missions = variedMissions(1000, SEED);
  const folders = {
    bad: missions.slice(0, 1).map((text) => text.replace('title:', 'titel:')),
    100: missions.slice(0, 100),
    1000: missions,
    simple: generateMissions(1000, SEED),
    ...Object.fromEntries(shippedMissions().map(({ name, text }) => [name, [text]])),
  };
  for (const [folder, texts] of Object.entries(folders)) {
    mkdirSync(join(cwd, folder));
    for (const [index, text] of texts.entries())
      writeFileSync(join(cwd, folder, `${index}.yaml`), text);
  }
}

function slowestShipped(tools: Tools, cwd: string): string {
  const timed = shippedMissions().map(({ name }) => ({
    name,
    ...timeProcess(tools.shamble(name), cwd),
  }));
  return timed.reduce((worst, each) => (each.seconds > worst.seconds ? each : worst)).name;
}

/** The tools take turns, so that a busy moment on the machine slows them alike. */
function race<Name extends ToolName>(
  tools: Tools,
  cwd: string,
  folder: string,
  runs: Record<Name, number>,
): Record<Name, Timing> {
  const timings = new Map((Object.keys(runs) as Name[]).map((name) => [name, [] as Timing[]]));
  for (let round = 0; round < Math.max(...Object.values<number>(runs)); round++) {
    for (const [name, list] of timings) {
      if (round < runs[name]) list.push(timeProcess(tools[name](folder), cwd));
    }
  }
  const results = [...timings].map(([name, list]) => [name, summarize(list)] as const);
  for (const [name, { seconds, megabytes }] of results) {
    const figures = `${seconds.toFixed(3).padStart(8)} s ${megabytes.toFixed(0).padStart(5)} MB`;
    console.log(`${folder.padEnd(21)}${name.padEnd(9)}${figures}`);
  }
  return Object.fromEntries(results) as Record<Name, Timing>;
}
