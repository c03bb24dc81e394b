import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jsonSchemaOf } from '@shamble/schema';
import { installPeer } from './lib/peer.ts';
import { type Invocation, SHAMBLE, summarize, type Timing, timeProcess } from './lib/processes.ts';
import { atMost, type Target } from './lib/target.ts';
import { generateMissions } from './validate/missions.ts';

const SEED = 1;

type ToolName = 'shamble' | 'ajv' | 'spectral';
type Tools = Record<ToolName, (folder: string) => Invocation>;

export default async function benchmark(): Promise<Target[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'shamble-bench-'));
  try {
    const tools = await setUpTools(cwd);
    writeMissions(cwd);
    // Also a warm-up. A tool that passed the bad file would not be checking anything.
    for (const tool of Object.values(tools)) timeProcess(tool('bad'), cwd, 1);
    const one = race(tools, cwd, '1', { shamble: 7, ajv: 7, spectral: 1 });
    const thousand = race(tools, cwd, '1000', { shamble: 3, ajv: 3, spectral: 1 });
    const many = race(tools, cwd, '10000', { shamble: 1 });
    const ours = thousand.shamble;
    return [
      atMost(1, '1 mission, time over ajv-cli', one.shamble.seconds / one.ajv.seconds),
      atMost(6, '1,000 missions, time over ajv-cli', ours.seconds / thousand.ajv.seconds),
      atMost(0.2, '1,000 missions, time over Spectral', ours.seconds / thousand.spectral.seconds),
      atMost(400, '1,000 missions, peak MB', ours.megabytes),
      atMost(11, '10,000 missions, time over 1,000', many.shamble.seconds / ours.seconds),
    ];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

/** The peers check our JSON Schema and nothing else; Shamble runs every check. */
async function setUpTools(cwd: string): Promise<Tools> {
  const ajv = join(await installPeer('ajv-cli', '5.0.0'), 'dist/index.js');
  const spectral = join(await installPeer('@stoplight/spectral-cli', '6.16.3'), 'dist/index.js');
  writeFileSync(join(cwd, 'schema.json'), JSON.stringify(jsonSchemaOf('mission')));
  writeFileSync(join(cwd, 'ruleset.cjs'), spectralRuleset(spectral));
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
    spectral: (folder) => [spectral, 'lint', '--ruleset', 'ruleset.cjs', `${folder}/*.yaml`],
  };
}

/** Spectral's own `schema` function compiles the schema again for every file. This does it once. */
function spectralRuleset(spectral: string): string {
  return `
    const Ajv = process.getBuiltinModule('module').createRequire(${JSON.stringify(spectral)})('ajv');
    const conforms = new Ajv({ strict: false }).compile(${JSON.stringify(jsonSchemaOf('mission'))});
    const check = (data) => (conforms(data) ? [] : conforms.errors.map(({ message }) => ({ message })));
    module.exports = { rules: { mission: { severity: 'error', given: '$', then: { function: check } } } };
  `;
}

function writeMissions(cwd: string): void {
  const missions = generateMissions(10_000, SEED);
  const folders = {
    bad: missions.slice(0, 1).map((text) => text.replace('title:', 'titel:')),
    1: missions.slice(0, 1),
    1000: missions.slice(0, 1000),
    10000: missions,
  };
  for (const [folder, texts] of Object.entries(folders)) {
    mkdirSync(join(cwd, folder));
    for (const [index, text] of texts.entries())
      writeFileSync(join(cwd, folder, `${index}.yaml`), text);
  }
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
    console.log(`${folder.padStart(6)} files  ${name.padEnd(9)}${figures}`);
  }
  return Object.fromEntries(results) as Record<Name, Timing>;
}
