import type { Finding, Run } from '../validate/run.ts';

/** Text that each output format could mistake for its own syntax. */
export const AWKWARD = '100%, a:b\n::error::<x y="&"> [link](1) {0} \u001b[2J \ud83d';

export function finding(changes: Partial<Finding> = {}): Finding {
  return {
    file: 'missions/night.yaml',
    line: 3,
    column: 5,
    endLine: 3,
    endColumn: 10,
    severity: 'error',
    code: 'unknown-key',
    message: 'Unknown key "strat". Did you mean "start"?',
    url: 'https://example.org/checks/unknown-key/',
    excerpt: { before: '    ', marked: 'strat', after: ': A1' },
    ...changes,
  };
}

/** A run with one file for each finding. */
export function runWith(findings: readonly Finding[], changes: Partial<Run> = {}): Run {
  const files = findings.map((one) => ({ file: one.file, findings: [one] }));
  return { files, passedOver: [], unchecked: [], skipped: 0, fixed: 0, strict: false, ...changes };
}
