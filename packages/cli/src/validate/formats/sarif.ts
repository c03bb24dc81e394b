import { isAbsolute } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checks, type Range } from '@shamble/lint';
import type * as Sarif from 'sarif';
import manifest from '../../../package.json' with { type: 'json' };
import { toJson } from '../../terminal.ts';
import { allFindings, type Finding, fails, type Run } from '../run.ts';
import { repositoryPath } from './repository-path.ts';

const SCHEMA =
  'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS = { error: 'error', warning: 'warning', info: 'note' } as const;
/** GitHub keeps no more, and refuses a file with five times as many. */
const MOST_RESULTS = 5000;
const LONGEST_DESCRIPTION = 1024;

export function formatSarif(run: Run): string {
  const all = allFindings(run);
  const findings = all.length > MOST_RESULTS ? gravest(all) : all;
  const problems = run.unchecked.map(({ message }) => notification('error', message));
  if (findings.length < all.length) {
    problems.push(
      notification(
        'warning',
        `Only the ${MOST_RESULTS} gravest of ${all.length} problems are listed.`,
      ),
    );
  }
  const rules = [...new Map(findings.map((found) => [found.code, found])).values()].map(ruleOf);
  const results = findings.map((finding) => ({
    ...resultOf(finding, run),
    ruleIndex: rules.findIndex(({ id }) => id === finding.code),
  }));
  const invocation: Sarif.Invocation = {
    executionSuccessful: run.unchecked.length === 0,
    toolExecutionNotifications: problems,
  };
  const tool = { driver: { name: 'Shamble', version: manifest.version, rules } };
  const log: Sarif.Log = {
    $schema: SCHEMA,
    version: '2.1.0',
    runs: [{ tool, invocations: [invocation], columnKind: 'utf16CodeUnits', results }],
  };
  return toJson(log);
}

function gravest(findings: readonly Finding[]): Finding[] {
  return Object.keys(LEVELS)
    .flatMap((level) => findings.filter(({ severity }) => severity === level))
    .slice(0, MOST_RESULTS);
}

function notification(level: 'error' | 'warning', text: string): Sarif.Notification {
  return { level, message: plain(text) };
}

function ruleOf({ code, url }: Finding): Sarif.ReportingDescriptor {
  const check = checks.find((candidate) => candidate.code === code);
  return {
    id: code,
    helpUri: url,
    ...(check && {
      shortDescription: { text: check.title },
      fullDescription: { text: check.explanation.slice(0, LONGEST_DESCRIPTION) },
      help: { text: check.explanation, markdown: check.explanation },
      defaultConfiguration: { level: LEVELS[check.severity] },
    }),
  };
}

function resultOf(finding: Finding, run: Run): Sarif.Result {
  const { fix, related = [] } = finding;
  // GitHub shows a related place only if the message links to it.
  const links = related.map(({ message }, index) => ` [${plain(message).text}](${index + 1})`);
  const replacements = (fix?.edits ?? []).map((edit) => ({
    deletedRegion: regionOf(edit),
    insertedContent: { text: edit.text },
  }));
  const change = { artifactLocation: { uri: uriOf(fix?.file ?? finding.file) }, replacements };
  return {
    ruleId: finding.code,
    level: fails(finding, run) ? 'error' : LEVELS[finding.severity],
    message: { text: plain(finding.message).text + links.join('') },
    locations: [locationOf(finding)],
    relatedLocations: finding.related?.map((place, index) => ({
      id: index + 1,
      ...locationOf(place),
      message: plain(place.message),
    })),
    fixes: fix && [{ description: plain(fix.title), artifactChanges: [change] }],
  };
}

function locationOf(place: Range & { file: string }): Sarif.Location {
  return {
    physicalLocation: { artifactLocation: { uri: uriOf(place.file) }, region: regionOf(place) },
  };
}

function regionOf({ line, column, endLine, endColumn }: Range): Sarif.Region {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function uriOf(file: string): string {
  const path = repositoryPath(file);
  return isAbsolute(path)
    ? pathToFileURL(path).href
    : path.split('/').map(encodeURIComponent).join('/');
}

/** In SARIF's messages `[text](target)` is a link and `{0}` a placeholder (3.11.5 and 3.11.6). */
function plain(text: string): Sarif.Message {
  return { text: text.replace(/[[\]]/g, '\\$&').replace(/[{}]/g, '$&$&') };
}
