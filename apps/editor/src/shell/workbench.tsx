import { messageOf } from '@shamble/schema/internal';
import { PanelRightClose, PanelRightOpen, Redo2, Undo2 } from 'lucide-preact';
import type { VNode } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { fileKey, kind } from '../document/analysis.ts';
import { redo, undo } from '../document/editing.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { chosenTab, showsText } from './panes.ts';
import { type Tab, tabs } from './tabs.ts';

const STEPS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** A view that fails leaves the text, and so the draft, within reach. */
function Guarded({ tab: { View } }: { tab: Tab }): VNode {
  const [error, retry] = useErrorBoundary();
  if (!error) return <View />;
  return (
    <p class="empty" role="alert">
      This view cannot show the file as it is: {messageOf(error)}{' '}
      <Button onClick={retry}>Try again</Button>
    </p>
  );
}

export function Workbench(): VNode {
  const own = kind.value.latest;
  const offered = tabs.filter(({ kinds }) => own && (kinds?.includes(own) ?? true));
  const shown = offered.find(({ title }) => title === chosenTab.value) ?? offered[0];
  const onKeyDown = ({
    key,
    currentTarget,
  }: KeyboardEvent & { currentTarget: HTMLElement }): void => {
    const step = STEPS[key];
    if (!step || !shown) return;
    const next =
      currentTarget.querySelectorAll('button')[
        (offered.indexOf(shown) + step + offered.length) % offered.length
      ];
    next?.focus();
    next?.click();
  };
  return (
    <section class="workbench" aria-label="Workbench">
      <div class="bar">
        <div class="tabs" role="tablist" onKeyDown={onKeyDown}>
          {offered.map((tab) => (
            <button
              key={tab.title}
              type="button"
              role="tab"
              aria-selected={tab === shown}
              tabIndex={tab === shown ? 0 : -1}
              onClick={() => {
                chosenTab.value = tab.title;
              }}
            >
              {tab.title}
            </button>
          ))}
        </div>
        <IconButton icon={Undo2} label="Undo" onClick={undo} />
        <IconButton icon={Redo2} label="Redo" onClick={redo} />
        <span class="wide-only">
          <IconButton
            icon={showsText.value ? PanelRightClose : PanelRightOpen}
            label={showsText.value ? 'Hide the text' : 'Show the text'}
            onClick={() => {
              showsText.value = !showsText.value;
            }}
          />
        </span>
      </div>
      <div class="tab-panel" role="tabpanel" aria-label={shown?.title}>
        {shown ? (
          <Guarded key={fileKey.value + shown.title} tab={shown} />
        ) : (
          <p class="empty">
            There is nothing to draw: the text does not say what kind of Shamble file it is.
          </p>
        )}
      </div>
    </section>
  );
}
