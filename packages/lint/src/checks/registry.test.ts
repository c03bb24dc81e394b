import { builtInLibrary } from '@shamble/packs';
import { describe, expect, it } from 'vitest';
import { checks } from './registry.ts';
import { runExample } from './run-example.ts';

describe.each(checks)('$code', (check) => {
  it('is all that its failing example draws', () => {
    const { diagnostics } = runExample(check, 'failing', builtInLibrary);
    expect(diagnostics).toMatchObject([{ code: check.code, severity: check.severity }]);
    expect(diagnostics[0].message).toMatch(/^["A-Z\d].*[.?]$/);
  });

  it('has a mended example that draws nothing', () => {
    expect(runExample(check, 'mended', builtInLibrary).diagnostics).toEqual([]);
  });
});

it('has each code once', () => {
  expect(new Set(checks.map(({ code }) => code)).size).toBe(checks.length);
});
