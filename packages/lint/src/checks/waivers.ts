import type { Policy, Waiver } from '@shamble/schema';
import { guess, quote } from '@shamble/schema/internal';
import { mayWaive } from '../policy/rulings.ts';
import type { Check, CheckDoc, Finding } from './check.ts';
import { exampleMission, examples } from './examples.ts';

export function waives(
  { code, about }: Waiver,
  finding: { code: string; message: string },
): boolean {
  return code === finding.code && (about === undefined || finding.message.includes(about));
}

/** Why a waiver that matched no finding is of no use. */
export function staleWaiver(
  waiver: Waiver,
  index: number,
  known: readonly CheckDoc[],
  policy: Policy | undefined,
): Finding {
  const check = known.find(({ code }) => code === waiver.code);
  const path = ['waive', index, 'code'];
  if (check?.fatal) {
    return {
      path,
      message: `${quote(waiver.code)} cannot be waived: a file with it cannot be used.`,
    };
  }
  if (check && !mayWaive(check, policy)) {
    const message = `This collection does not let ${quote(waiver.code)} be waived. Its shamble.yaml would have to list it under "waivable".`;
    return { path, message };
  }
  if (check) {
    const about = waiver.about === undefined ? '' : ` about ${quote(waiver.about)}`;
    return {
      path,
      message: `There is no ${quote(waiver.code)} finding${about} to waive. Delete this waiver.`,
    };
  }
  const codes = known.map(({ code }) => code);
  const meant = guess(waiver.code, codes)?.name;
  const advice = meant ? `Did you mean ${quote(meant)}?` : 'Delete this waiver.';
  return { path, message: `No check has the code ${quote(waiver.code)}. ${advice}` };
}

export const waiverChecks: Check[] = [
  {
    code: 'stale-waiver',
    severity: 'warning',
    title: 'A waiver no longer applies',
    explanation:
      'An entry under `waive` silences the findings of one `code` in its file, and gives the `reason`. With `about`, it silences only those whose message holds that text. A waiver that silences nothing would hide the next real finding, so it is reported.',
    ...examples(
      exampleMission({
        rest: '⟦|\nflags: [power-on]\n⟧\nwaive:\n  - { code: unused-id, reason: The sequel will use this flag. }',
      }),
    ),
  },
];
