import type { Policy } from '@shamble/schema';
import type { CheckDoc } from '../checks/check.ts';
import type { Diagnostic } from '../diagnostic.ts';

/** The topic of the checks that only a policy turns on. */
export const POLICY_TOPIC = "A collection's policy";

/** A file with a fatal finding cannot be used, whatever a policy or the file itself may say. */
export function mayWaive(check: CheckDoc, policy: Policy | undefined): boolean {
  if (check.fatal) return false;
  return policy?.waivable?.includes(check.code) ?? check.topic !== POLICY_TOPIC;
}

/** The diagnostic with the severity that the policy gives it, or nothing if it is turned off. */
export function underPolicy(
  diagnostic: Diagnostic,
  check: CheckDoc | undefined,
  policy: Policy | undefined,
): Diagnostic[] {
  if (!policy || !check || check.fatal) return [diagnostic];
  const severity = policy.severity?.[check.code] ?? diagnostic.severity;
  if (severity === 'off') return [];
  const isPolicys = check.topic === POLICY_TOPIC || severity !== diagnostic.severity;
  return [isPolicys ? { ...diagnostic, severity, byPolicy: true } : diagnostic];
}
