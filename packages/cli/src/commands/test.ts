import { Command } from 'commander';
import { runExamples, type TestRun } from '../examples/run-examples.ts';
import { ExitCode } from '../exit.ts';
import { formatOption, jobsOption } from '../options.ts';
import { colorsFor, print, safeLine, toJson } from '../terminal.ts';

function formatPretty({ passed, failed, failures }: TestRun): string {
  const { red } = colorsFor(process.stdout);
  const lines = failures.map(
    ({ file, line, column, message }) =>
      `${safeLine(file)}:${line}:${column}: ${red('failed')}: ${safeLine(message)}\n`,
  );
  return `${lines.join('')}${passed} passed, ${failed} failed`;
}

export const command = new Command('test')
  .description('play example files, and check what they expect')
  .argument('<path...>', 'example files, or folders to search for them')
  .addOption(jobsOption())
  .addOption(formatOption('how to print the results', ['pretty', 'json']))
  .action(
    async (paths: string[], { format, jobs }: { format: 'pretty' | 'json'; jobs?: number }) => {
      const run = await runExamples(paths, jobs);
      print(format === 'json' ? toJson(run) : formatPretty(run));
      if (run.failed > 0) process.exitCode = ExitCode.content;
    },
  );
