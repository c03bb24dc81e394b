import type { Walkthrough } from '@shamble/render';
import {
  CircleCheck,
  CircleHelp,
  CircleX,
  type LucideIcon,
  Route,
  TriangleAlert,
} from 'lucide-preact';
import type { VNode } from 'preact';
import type { BoardEditor } from '../board/board-editor.ts';
import { routeTool } from '../board/tools.ts';
import { Button } from '../ui/buttons.tsx';
import './route.css';

const ICONS: Readonly<Record<Walkthrough['answer'], LucideIcon>> = {
  finishable: CircleCheck,
  unfinishable: CircleX,
  depends: TriangleAlert,
  undecided: CircleHelp,
};

interface VerdictProps {
  readonly editor: BoardEditor;
  readonly verdict: Walkthrough;
}

function Steps({ editor: { pointedStep }, verdict: { steps, deal } }: VerdictProps): VNode {
  const leave = (): unknown => (pointedStep.value = undefined);
  return (
    <>
      <p class="hint">One way to win, with the fighting left out. {deal}</p>
      <ol class="step-list" aria-label="Walkthrough">
        {steps.map(({ text }, index) => {
          const point = (): unknown => (pointedStep.value = index);
          return (
            <li key={index}>
              <button
                type="button"
                aria-pressed={pointedStep.value === index}
                onClick={point}
                onFocus={point}
                onPointerEnter={point}
                onBlur={leave}
                onPointerLeave={leave}
              >
                <b class="step-number">{index + 1}</b> {text}
              </button>
            </li>
          );
        })}
      </ol>
    </>
  );
}

function Verdict({ editor, verdict }: VerdictProps): VNode {
  const showsRoute = editor.tool.value === routeTool;
  const Icon = ICONS[verdict.answer];
  const hasRoute = verdict.steps.length > 0;
  return (
    <>
      <p class="verdict" role="status" data-answer={verdict.answer}>
        <Icon size={18} /> {verdict.summary}
      </p>
      {hasRoute && !showsRoute && (
        <Button icon={Route} onClick={() => editor.take(routeTool)}>
          Show the route
        </Button>
      )}
      {hasRoute && showsRoute && <Steps editor={editor} verdict={verdict} />}
    </>
  );
}

export function RoutePanel({ editor }: { editor: BoardEditor }): VNode | null {
  const { file, tool, walkthrough } = editor;
  const isChecking = file.draft.checks.isRunning;
  if (file.kind.value.latest !== 'mission')
    return tool.value === routeTool ? <p class="hint">Only a mission has a route.</p> : null;
  const { latest, stale } = walkthrough.value;
  const verdict = stale && !isChecking.value ? undefined : latest;
  return (
    <section aria-label="Finishability" aria-busy={isChecking.value}>
      <header class="panel-head">
        <h2>Can it be finished?</h2>
        {stale && isChecking.value && <small>Searching…</small>}
      </header>
      {verdict && <Verdict editor={editor} verdict={verdict} />}
      {!verdict && !isChecking.value && (
        <p class="hint">The search starts once the problems are mended.</p>
      )}
    </section>
  );
}
