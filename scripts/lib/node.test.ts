import { expect, test } from 'vitest';
import { runsTheTools } from './node.mjs';

test.each([
  ['v20.20.2', false],
  ['v22.23.3', false],
  ['v22.23.4', true],
  ['v23.11.0', false],
  ['v24.10.0', false],
  ['v24.16.0', true],
  ['v25.2.0', false],
  ['v26.0.0', true],
])('Node %s runs the tools: %s', (version, expected) => {
  expect(runsTheTools(version)).toBe(expected);
});
