import type { ReadProblem } from '@shamble/schema';
import type { Subject } from '../analysis/subject.ts';
import type { Check, Finding } from '../checks/check.ts';
import { registry } from '../checks/registry.ts';
import { staleWaiver, waives } from '../checks/waivers.ts';

export interface CodedFinding extends Finding {
  code: string;
}

const MOST_PER_CODE = 200;
const byCode = new Map(registry.map((check) => [check.code, check]));

export function checkOf(code: string): Check | undefined {
  return byCode.get(code);
}

/** The findings of every check that can run on a file, less those that the file waives. */
export function runChecks(
  subject: Subject,
  problems: readonly ReadProblem[],
  quick: boolean,
): CodedFinding[] {
  const findings: CodedFinding[] = [];
  const skipped = new Set<string>();
  const isFatal = ({ code }: { code: string }): boolean => checkOf(code)?.fatal === true;
  const isResolved = subject.isWhole && subject.isResolved;
  const isMet = {
    whole: (): boolean => subject.isWhole,
    resolved: (): boolean => isResolved,
    sound: (): boolean => isResolved && !problems.some(isFatal) && !findings.some(isFatal),
  };

  for (const { code, find, needs, slow } of registry) {
    if (!find) continue;
    if ((quick && slow) || (needs && !isMet[needs]())) {
      skipped.add(code);
      continue;
    }
    let room = MOST_PER_CODE;
    for (const finding of find(subject)) {
      findings.push({ ...finding, code });
      if (--room === 0) break;
    }
  }

  const { content } = subject;
  const waivers = content && 'waive' in content ? (content.waive ?? []) : [];
  const waivable = findings.filter((finding) => !isFatal(finding));
  const stale = waivers.flatMap((waiver, index) => {
    const { code } = waiver;
    // With a fault elsewhere, a check may have had to pass over what the waiver is for.
    const mayApply = byCode.has(code) && !isFatal(waiver) && (skipped.has(code) || !isMet.sound());
    if (mayApply || waivable.some((finding) => waives(waiver, finding))) return [];
    const finding = staleWaiver(waiver, index, registry);
    return [{ ...finding, path: subject.inDraft(finding.path), code: 'stale-waiver' }];
  });
  const stands = (finding: CodedFinding): boolean =>
    isFatal(finding) || !waivers.some((waiver) => waives(waiver, finding));
  return [...findings.filter(stands), ...stale];
}
