// The way to win that the finishability search found.
import { computed, signal } from '@preact/signals';
import type { Overlay } from '@shamble/render';
import type { VNode } from 'preact';
import { fullReport } from '../document/full-checks.ts';
import { routeTool, tool } from './tools.ts';

const chosenStep = signal<number | undefined>(undefined);

export const routeOverlays = computed((): Overlay[] => {
  const steps = tool.value === routeTool ? fullReport.value?.walkthrough?.steps : undefined;
  if (!steps) return [];
  return [
    { kind: 'highlight', zones: steps[chosenStep.value ?? -1]?.zones ?? [] },
    { kind: 'route', zones: steps.flatMap(({ zones }) => zones.slice(0, 1)), name: 'A way to win' },
  ];
});

export function RouteSteps(): VNode {
  const walkthrough = fullReport.value?.walkthrough;
  const waiting = fullReport.value ? 'Mend the errors first.' : 'Searching…';
  return (
    <section aria-label="A way to win">
      <header class="panel-head">
        <h2>Can it be won?</h2>
      </header>
      <p role="status">{walkthrough?.summary ?? waiting}</p>
      {walkthrough?.deal && <p class="hint">Supposing that {walkthrough.deal}.</p>}
      <ol class="steps">
        {walkthrough?.steps.map(({ text }, index) => (
          <li key={index}>
            <button
              type="button"
              aria-pressed={chosenStep.value === index}
              onClick={() => {
                chosenStep.value = index;
              }}
            >
              {text}
            </button>
          </li>
        ))}
      </ol>
    </section>
  );
}
