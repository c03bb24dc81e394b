import { safeText, unicodeEscape } from '../../terminal.ts';
import { type Finding, fails, helpFor, type Run, type UncheckedPath } from '../run.ts';
import { placeOf } from './pretty.ts';

/** One test case per file, so that a CI's history follows a file from run to run. */
export function formatJunit(run: Run): string {
  const files = [
    ...run.files,
    ...run.passedOver.map((one) => ({ file: one.file, findings: [one] })),
  ];
  const failures = files.filter(({ findings }) => findings.some((one) => fails(one, run)));
  const cases = [
    ...files.map(({ file, findings }) => testCase(file, outcomeOf(findings, run))),
    ...run.unchecked.map((path) => testCase(path.file, errorOf(path))),
  ];
  const totals = {
    name: 'shamble validate',
    tests: cases.length,
    failures: failures.length,
    errors: run.unchecked.length,
  };
  const suite = element('testsuite', totals, `\n${cases.join('\n')}\n`);
  return `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', totals, `\n${suite}\n`)}`;
}

function testCase(file: string, outcome: string): string {
  return `  ${element('testcase', { classname: 'shamble validate', name: file }, outcome)}`;
}

function outcomeOf(findings: readonly Finding[], run: Run): string {
  if (findings.length === 0) return '';
  const details = findings.map(
    (one) => `${placeOf(one)}: ${one.severity}: ${one.message} [${one.code}]\n${helpFor(one)}`,
  );
  const text = escaped(details.join('\n\n'));
  const first = findings.find((finding) => fails(finding, run));
  return first
    ? element('failure', { type: first.code, message: first.message }, text)
    : element('system-out', {}, text);
}

function errorOf({ cause, message }: UncheckedPath): string {
  return element('error', { type: cause, message }, escaped(message));
}

function element(name: string, attributes: Record<string, string | number>, xml: string): string {
  const list = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${escaped(String(value)).replaceAll('\n', '&#10;')}"`,
  );
  return `<${name}${list.join('')}>${xml}</${name}>`;
}

/** XML cannot hold control characters or half an emoji even as references, so they are spelt. */
function escaped(text: string): string {
  return safeText(text)
    .replace(/[\p{Cs}\ufffe\uffff]/gu, unicodeEscape)
    .replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}
