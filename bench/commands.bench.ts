import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Job, jobsIn } from './commands/jobs.ts';
import { timeLanguageServer } from './commands/language-server.ts';
import { SHAMBLE, type Timing, timeProcess } from './lib/processes.ts';
import { atMost, type Target } from './lib/target.ts';

const cell = (timing: Timing | undefined): string =>
  timing ? `${timing.seconds.toFixed(2)} s, ${timing.megabytes.toFixed(0)} MB` : '';

function targetsOf(
  { name, mostMegabytes }: Omit<Job, 'args'>,
  small: Timing,
  large: Timing,
): Target[] {
  const growth = Math.max(large.seconds / small.seconds, large.megabytes / small.megabytes);
  return [
    atMost(11, `${name}, time and memory at ten times the size`, growth),
    ...(mostMegabytes ? [atMost(mostMegabytes, `${name}, peak MB`, large.megabytes)] : []),
  ];
}

/** Whole runs of the built command, on a small input and on one ten times as large. */
export default async function benchmark(): Promise<Target[]> {
  const cwd = mkdtempSync(join(tmpdir(), 'shamble-bench-'));
  const time = (args: string[]): Timing => timeProcess([SHAMBLE, ...args], cwd);
  try {
    const jobs = jobsIn((name, text) => {
      writeFileSync(join(cwd, name), text);
      return name;
    });
    console.log('| Job | Small | Large |\n| --- | --- | --- |');
    const targets = jobs.flatMap((job) => {
      const small = time(job.args(job.size ?? 1));
      const large = job.size ? time(job.args(job.size * 10)) : undefined;
      const sizes = job.size ? `, ${job.size} and ${job.size * 10} ${job.unit}` : '';
      console.log(`| ${job.name}${sizes} | ${cell(small)} | ${cell(large)} |`);
      return large ? targetsOf(job, small, large) : [];
    });
    const few = await timeLanguageServer(join(cwd, 'few'), 20);
    const many = await timeLanguageServer(join(cwd, 'many'), 200);
    console.log(
      `| lsp, to the first problem, 20 and 200 missions | ${cell(few)} | ${cell(many)} |`,
    );
    return [...targets, ...targetsOf({ name: 'lsp' }, few, many)];
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
