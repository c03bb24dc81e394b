import { spawnSync } from 'node:child_process';
import { chmodSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { collectionTemplate, templateGames } from '@shamble/packs/templates';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { CLI, folderWith, shamble } from '../testing/shamble.ts';
import { validate } from '../validate/validate.ts';

const INSTALLED = '.shamble/node_modules/.bin/shamble';
const filesFor = (game) =>
  Object.fromEntries(collectionTemplate({ id: 'club', title: 'Club: #1' }, game));

test.each(templateGames)('a new collection for %s has no problem', async (game) => {
  const { files, passedOver } = await validate([folderWith(filesFor(game))], {});
  expect(files.map(({ file }) => file)).toContainEqual(expect.stringMatching(/house-rules\.md$/));
  expect([...passedOver, ...files.flatMap(({ findings }) => findings)]).toEqual([]);
});

test('the checking jobs of GitHub and GitLab pass, and write what they declare', () => {
  const files = filesFor();
  const cwd = folderWith({
    ...files,
    [INSTALLED]: `#!/usr/bin/env node\nimport('${pathToFileURL(CLI)}');\n`,
  });
  chmodSync(join(cwd, INSTALLED), 0o755);
  const github = parse(files['.github/workflows/check.yml']).jobs.validate.steps.slice(-2);
  const gitlab = parse(files['.gitlab-ci.yml']).validate;
  const script = [
    'git init -q && git -c user.name=A -c user.email=a@a.invalid commit -qm First --allow-empty',
    ...github.map(({ run }) => run),
    gitlab.script[1],
  ];
  const PATH = `${dirname(process.execPath)}:${process.env.PATH}`;
  const env = { PATH, SINCE: 'HEAD', GITHUB_STEP_SUMMARY: 'summary.md' };
  expect(spawnSync('sh', ['-ec', script.join('\n')], { cwd, env }).status).toBe(0);
  const written = (file) => readFileSync(join(cwd, file), 'utf8');
  expect(written('summary.md')).toMatch(/First Night.*Can be finished.*Passes/);
  expect(written(gitlab.artifacts.reports.junit)).toContain('first-night.yaml');
});

test('the site never replaces other files, and npm is never given a name', () => {
  const cwd = folderWith({ ...filesFor(), 'notes/mine.txt': '' });
  for (const [args, message] of [
    [['build', '-o', 'notes'], 'Add --force'],
    [['build', '-o', '..', '--force'], 'holds the collection'],
    [['install', '@shamble/site'], 'neither a .tgz file'],
  ]) {
    const refusal = { status: 2, stderr: expect.stringContaining(message) };
    expect(shamble(['site', ...args], { cwd })).toMatchObject(refusal);
  }
});
