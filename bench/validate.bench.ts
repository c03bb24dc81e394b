import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jsonSchemaOf } from '@shamble/schema';
import { installPeer } from './lib/peer.ts';
import {
  type Invocation,
  SHAMBLE,
  summarize,
  type Timing,
  timeProcess,
  timeUpTo,
} from './lib/processes.ts';
import { atMost, type Target } from './lib/target.ts';
import { generateMissions } from './validate/missions.ts';
import { tunedRuleset, usualRuleset } from './validate/spectral.ts';

const SEED = 1;
/** Spectral would need many minutes, and the ratio is settled long before. */
const SPECTRAL_LIMIT_SECONDS = 30;

type ToolName = 'shamble' | 'ajv' | 'spectral' | 'spectral-tuned';
type Tools = Record<ToolName, (folder: string) => Invocation>;

export default async function benchmark(): Promise<Target[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'shamble-bench-'));
  try {
    const tools = await setUpTools(cwd);
    writeMissions(cwd);
    // Also a warm-up. A tool that passed the bad file would not be checking anything.
    for (const tool of Object.values(tools)) timeProcess(tool('bad'), cwd, 1);
    const one = race(tools, cwd, '1', { shamble: 7, ajv: 7, spectral: 1 });
    const thousand = race(tools, cwd, '1000', { shamble: 3, ajv: 3, 'spectral-tuned': 1 });
    const many = race(tools, cwd, '10000', { shamble: 1 });
    const ours = thousand.shamble;
    const spectral = timeUpTo(SPECTRAL_LIMIT_SECONDS, tools.spectral('1000'), cwd);
    const stopped = spectral === SPECTRAL_LIMIT_SECONDS ? ', stopped unfinished' : '';
    console.log(`  1000 files  spectral       ${spectral.toFixed(3).padStart(8)} s${stopped}`);
    return [
      atMost(1, '1 mission, time over ajv-cli', one.shamble.seconds / one.ajv.seconds),
      atMost(6, '1,000 missions, time over ajv-cli', ours.seconds / thousand.ajv.seconds),
      atMost(0.2, `1,000 missions, time over Spectral${stopped}`, ours.seconds / spectral),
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
  writeFileSync(join(cwd, 'ruleset.cjs'), usualRuleset(spectral));
  writeFileSync(join(cwd, 'tuned.cjs'), tunedRuleset(spectral));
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
    'spectral-tuned': (folder) => [spectral, 'lint', '--ruleset', 'tuned.cjs', `${folder}/*.yaml`],
  };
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
    console.log(`${folder.padStart(6)} files  ${name.padEnd(15)}${figures}`);
  }
  return Object.fromEntries(results) as Record<Name, Timing>;
}
