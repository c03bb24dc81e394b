import { builtInLibrary } from '@shamble/packs';
import { describe, expect, it } from 'vitest';
import { createWorkspace } from '../workspace/workspace.ts';
import { checks } from './registry.ts';

function lint({ file = 'example.yaml', packFiles = {} }, input) {
  const files = new Map([...Object.entries(packFiles), [file, input]]);
  return createWorkspace({ files, builtIn: builtInLibrary }).lint(file, { expectOurs: true });
}

describe.each(checks)('$code', (check) => {
  it('is all that its failing example draws', () => {
    const { diagnostics } = lint(check, Buffer.from(check.failing, check.savedAs));
    expect(diagnostics.map(({ code, severity, url }) => ({ code, severity, url }))).toEqual([
      {
        code: check.code,
        severity: check.severity,
        url: `http://127.0.0.1:4321/checks/${check.code}/`,
      },
    ]);
    expect(diagnostics[0].message).toMatch(/^["A-Z\d].*[.?]$/);
  });

  it('has a mended example that draws nothing', () => {
    expect(lint(check, check.mended).diagnostics).toEqual([]);
  });
});

it('has each code once', () => {
  expect(new Set(checks.map(({ code }) => code)).size).toBe(checks.length);
});
