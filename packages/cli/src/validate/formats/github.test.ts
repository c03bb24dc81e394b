import { expect, test, vi } from 'vitest';
import { AWKWARD, finding, runWith } from '../../testing/runs.ts';
import { formatGithub } from './github.ts';

/** Reads workflow commands by the rules of GitHub's runner. */
function commandsIn(output) {
  return output.split(/\r\n?|\n/).flatMap((line) => {
    const [, name, list, data] = /^\s*::(\w+) ?(.*?)::(.*)$/.exec(line) ?? [];
    if (!name) return [];
    const pairs = list.split(',').map((pair) => pair.split(/=(.*)/, 2).map(decodeURIComponent));
    return { name, ...Object.fromEntries(pairs), message: decodeURIComponent(data) };
  });
}

test('writes an annotation with its place', () => {
  vi.stubEnv('GITHUB_WORKSPACE', '');
  expect(formatGithub(runWith([finding({ message: 'Wrong.' })])).split('\n')[0]).toBe(
    '::error file=missions/night.yaml,line=3,endLine=3,col=5,endColumn=9,title=unknown-key::' +
      'Wrong.%0Amissions/night.yaml:3:5%0Ahttps://example.org/checks/unknown-key/',
  );
});

test('gives no columns to a range over several lines', () => {
  const [annotation] = commandsIn(formatGithub(runWith([finding({ endLine: 7 })])));
  expect(annotation.endLine).toBe('7');
  expect(annotation).not.toHaveProperty('col');
});

test('maps severities, and raises warnings under --strict', () => {
  const findings = [finding({ severity: 'warning' }), finding({ severity: 'info' })];
  const names = (strict) =>
    commandsIn(formatGithub(runWith(findings, { strict }))).map(({ name }) => name);
  expect(names(false)).toEqual(['warning', 'notice']);
  expect(names(true)).toEqual(['error', 'notice']);
});

test('keeps file names and messages as text', () => {
  const file = '100%, a::b\n.yaml';
  const commands = commandsIn(formatGithub(runWith([finding({ file, message: AWKWARD })])));
  expect(commands).toHaveLength(1);
  expect(commands[0].file).toBe(file);
  expect(commands[0].message).toContain('100%, a:b\n::error::<x y="&">');
});

test('names files from the root of the checkout', () => {
  vi.stubEnv('GITHUB_WORKSPACE', `${process.cwd()}/missions`);
  expect(commandsIn(formatGithub(runWith([finding()])))[0].file).toBe('night.yaml');
});
