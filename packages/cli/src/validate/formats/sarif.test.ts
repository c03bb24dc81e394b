import schema from '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json' with { type: 'json' };
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { expect, test } from 'vitest';
import { AWKWARD, finding, runWith } from '../../testing/runs.ts';
import { formatSarif } from './sarif.ts';

const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false, allErrors: true }));
const conforms = ajv.compile(schema);

function sarifOf(run) {
  const log = JSON.parse(formatSarif(run));
  conforms(log);
  expect(conforms.errors).toBeNull();
  return log.runs[0];
}

test('a clean run has an empty list of results', () => {
  expect(sarifOf(runWith([]))).toMatchObject({
    results: [],
    invocations: [{ executionSuccessful: true }],
  });
});

test('results point at their rules, places and fixes', () => {
  const range = { line: 3, column: 5, endLine: 3, endColumn: 10 };
  const region = { startLine: 3, startColumn: 5, endLine: 3, endColumn: 10 };
  const fix = { title: 'Write "start"', sure: true, edits: [{ ...range, text: 'start' }] };
  const related = [{ ...range, file: 'pack.yaml', message: 'First here.' }];
  const { tool, results } = sarifOf(
    runWith([finding({ fix, related }), finding({ code: 'other', severity: 'info' }), finding()]),
  );
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(['unknown-key', 'other']);
  expect(tool.driver.rules[0].shortDescription.text).toMatch(/key/i);
  expect(results.map(({ ruleIndex, level }) => [ruleIndex, level])).toEqual([
    [0, 'error'],
    [1, 'note'],
    [0, 'error'],
  ]);
  expect(results[0].locations[0].physicalLocation.region).toEqual(region);
  expect(results[0].relatedLocations[0].physicalLocation.artifactLocation.uri).toBe('pack.yaml');
  expect(tool.driver.rules[0].fullDescription.text).toMatch(/key/i);
  expect(results[0].message.text).toContain(`[First here.](${results[0].relatedLocations[0].id})`);
  expect(results[0].fixes[0].artifactChanges[0].replacements).toEqual([
    { deletedRegion: region, insertedContent: { text: 'start' } },
  ]);
});

test('file names become URIs, and messages hold no links or placeholders', () => {
  const [result] = sarifOf(runWith([finding({ file: 'a b/#1 é.yaml', message: AWKWARD })])).results;
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe(
    'a%20b/%231%20%C3%A9.yaml',
  );
  expect(result.message.text).toContain('\\[link\\](1) {{0}}');
});

test('a file that was not checked fails the invocation', () => {
  const unchecked = [{ file: 'gone.yaml', message: 'Cannot read gone.yaml.', cause: 'usage' }];
  expect(sarifOf(runWith([], { unchecked })).invocations[0]).toEqual({
    executionSuccessful: false,
    toolExecutionNotifications: [{ level: 'error', message: { text: 'Cannot read gone.yaml.' } }],
  });
});

test('a fix of another file names that file', () => {
  const edits = [{ line: 2, column: 1, endLine: 2, endColumn: 1, text: 'modules: [campaign]\n' }];
  const fix = { title: 'Add it', sure: false, file: 'fans/pack.yaml', edits };
  const [result] = sarifOf(runWith([finding({ fix })])).results;
  expect(result.fixes[0].artifactChanges[0].artifactLocation.uri).toBe('fans/pack.yaml');
});

test('past what GitHub keeps, the gravest are listed and the rest counted', () => {
  const notes = Array(5000).fill(finding({ severity: 'info' }));
  const [{ results, invocations }] = JSON.parse(formatSarif(runWith([...notes, finding()]))).runs;
  expect([results.length, results[0].level]).toEqual([5000, 'error']);
  expect(invocations[0].toolExecutionNotifications[0].message.text).toContain('5001');
});
