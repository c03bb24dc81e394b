import type { ReadProblem } from '@shamble/schema';
import type { Subject } from '../analysis/subject.ts';
import type { Check, CheckDoc, Finding } from '../checks/check.ts';
import { registry } from '../checks/registry.ts';
import { staleWaiver, waives } from '../checks/waivers.ts';
import { mayWaive } from '../policy/rulings.ts';

export interface CodedFinding extends Finding {
  code: string;
}

const MOST_PER_CODE = 200;
const byCode = new Map(registry.map((check) => [check.code, check]));

export function checkOf(code: string): (Check & CheckDoc) | undefined {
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
  const policy = subject.project.policies.above(subject.file)?.collection.policy;
  const isWaivable = ({ code }: { code: string }): boolean => {
    const check = checkOf(code);
    return check !== undefined && mayWaive(check, policy);
  };
  const waivable = findings.filter(isWaivable);
  const stale = waivers.flatMap((waiver, index) => {
    // With a fault elsewhere, a check may have had to pass over what the waiver is for.
    const mayApply = isWaivable(waiver) && (skipped.has(waiver.code) || !isMet.sound());
    if (mayApply || waivable.some((finding) => waives(waiver, finding))) return [];
    const finding = staleWaiver(waiver, index, registry, policy);
    return [{ ...finding, path: subject.inDraft(finding.path), code: 'stale-waiver' }];
  });
  const stands = (finding: CodedFinding): boolean =>
    !isWaivable(finding) || !waivers.some((waiver) => waives(waiver, finding));
  return [...findings.filter(stands), ...stale];
}
