import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { otherProblems, problems } from '../document/full-checks.ts';
import { ProblemList } from '../text/problem-list.tsx';
import { mountTextEditor } from '../text/text-editor.ts';
import { dialog } from '../ui/dialog.tsx';
import { Notices } from '../ui/notices.tsx';
import { Header } from './header.tsx';
import { pane, showsText } from './panes.ts';
import { Workbench } from './workbench.tsx';

function TextPane(): VNode {
  const host = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (host.current) mountTextEditor(host.current);
  }, []);
  return <section class="text" aria-label="Text" ref={host} />;
}

function PaneSwitch(): VNode {
  const count = problems.value.length + otherProblems.value.length;
  const labels = [
    ['design', 'Design'],
    ['text', 'Text'],
    ['problems', count > 0 ? `Problems (${count})` : 'No problems'],
  ] as const;
  return (
    <nav class="pane-switch" aria-label="Parts of the editor">
      {labels.map(([name, label]) => (
        <button
          key={name}
          type="button"
          aria-pressed={pane.value === name}
          onClick={() => {
            pane.value = name;
          }}
        >
          {label}
        </button>
      ))}
    </nav>
  );
}

export function App(): VNode {
  return (
    <>
      <Header />
      <main data-pane={pane.value} data-shows-text={showsText.value}>
        <Workbench />
        <TextPane />
        <ProblemList />
      </main>
      <PaneSwitch />
      <Notices />
      {dialog.value}
    </>
  );
}
