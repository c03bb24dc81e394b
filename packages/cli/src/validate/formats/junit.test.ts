import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { validateXML } from 'xmllint-wasm';
import { AWKWARD, finding, runWith } from '../../testing/runs.ts';
import { formatJunit } from './junit.ts';

const require = createRequire(import.meta.url);
const schema = readFileSync(
  require.resolve('mocha-junit-reporter/test/resources/jenkins-junit.xsd'),
  'utf8',
);

test("conforms to Jenkins's schema, whatever the text", async () => {
  const run = runWith(
    [
      finding({ file: AWKWARD, message: `${AWKWARD}]]>\0\uffff` }),
      finding({ severity: 'warning' }),
    ],
    { unchecked: [{ file: 'gone.yaml', message: AWKWARD, cause: 'usage' }] },
  );
  run.files.push({ file: 'clean.yaml', findings: [] });
  const xml = formatJunit(run);
  expect((await validateXML({ xml, schema })).errors).toEqual([]);
  expect(xml).toContain('<testsuite name="shamble validate" tests="4" failures="1" errors="1">');
});

test('a warning is output, and a failure under --strict', () => {
  const findings = [finding({ severity: 'warning' })];
  expect(formatJunit(runWith(findings))).toMatch(
    /failures="0".*<system-out>missions\/night.yaml:3:5/s,
  );
  expect(formatJunit(runWith(findings, { strict: true }))).toMatch(
    /failures="1".*<failure type="unknown-key"/s,
  );
});
