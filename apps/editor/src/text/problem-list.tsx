import type { Diagnostic } from '@shamble/lint';
import { counted } from '@shamble/schema/internal';
import { CircleCheck, CircleX, Info, TriangleAlert } from 'lucide-preact';
import type { VNode } from 'preact';
import { applyFix } from '../document/editing.ts';
import { activePath } from '../document/files.ts';
import { fullReport, isChecking, otherProblems, problems } from '../document/full-checks.ts';
import { pane, showsText } from '../shell/panes.ts';
import { reveal } from './text-editor.ts';

const ICONS = { error: CircleX, warning: TriangleAlert, info: Info };
const NOUNS = { error: 'error', warning: 'warning', info: 'note' };
const MOST_SHOWN = 200;

function summaryOf(all: readonly Diagnostic[]): string {
  const parts = Object.entries(NOUNS).flatMap(([severity, noun]) => {
    const count = all.filter((problem) => problem.severity === severity).length;
    return count > 0 ? [counted(count, noun)] : [];
  });
  return parts.join(', ') || 'No problems';
}

function Problem({ problem }: { problem: Diagnostic }): VNode {
  const { file, line, column, severity, message, code, url, fix } = problem;
  const Icon = ICONS[severity];
  const isHere = file === activePath.value;
  const show = (): void => {
    pane.value = 'text';
    showsText.value = true;
    requestAnimationFrame(() => reveal(file, { lineNumber: line, column }));
  };
  return (
    <li class={`problem ${severity}`}>
      <Icon size={16} aria-label={NOUNS[severity]} role="img" />
      <button type="button" class="problem-message" onClick={show}>
        {message} <small>{isHere ? `line ${line}` : `${file}, line ${line}`}</small>
      </button>
      <span class="problem-actions">
        {fix && isHere && (
          <button type="button" class="button small" onClick={() => applyFix(fix)}>
            {fix.title}
          </button>
        )}
        <a href={url} target="_blank" rel="noreferrer">
          {code}
        </a>
      </span>
    </li>
  );
}

export function ProblemList(): VNode {
  const all = [...problems.value, ...otherProblems.value];
  return (
    <section class="problems" aria-label="Problems" aria-busy={isChecking.value}>
      <h2>
        {all.length === 0 && <CircleCheck size={16} class="fine" />}
        <span role="status">{summaryOf(all)}</span>
        {isChecking.value && <small>Running the slower checks…</small>}
      </h2>
      {all.length === 0 && <p class="hint">{fullReport.value?.walkthrough?.summary}</p>}
      <ul>
        {all.slice(0, MOST_SHOWN).map((problem, index) => (
          <Problem key={`${index}${problem.code}`} problem={problem} />
        ))}
        {all.length > MOST_SHOWN && <li class="hint">And {all.length - MOST_SHOWN} more.</li>}
      </ul>
    </section>
  );
}
