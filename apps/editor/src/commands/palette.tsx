import { useSignal, useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { closeDialog, Dialog } from '../ui/dialog.tsx';
import { matching } from '../ui/search.tsx';
import { type Command, commands, isAvailable } from './command.ts';

const STEPS: Readonly<Record<string, number>> = { ArrowUp: -1, ArrowDown: 1 };

function choose(command: Command): void {
  closeDialog();
  command.run();
}

/** Every command that is available now, to search and run. On a phone it is the menu. */
export function Palette(): VNode {
  const [query, aimed] = [useSignal(''), useSignal(0)];
  const box = useRef<HTMLInputElement>(null);
  const available = commands.value.filter(isAvailable);
  const found = [
    ...new Set([
      ...matching(available, query.value, ({ label }) => label),
      ...matching(available, query.value, ({ label, words = '' }) => `${label} ${words}`),
    ]),
  ];
  useLayoutEffect(() => {
    // A phone's keyboard would cover the list.
    if (matchMedia('(any-pointer: fine)').matches) box.current?.focus();
  }, []);
  useSignalEffect(() =>
    document.getElementById(`command-${aimed.value}`)?.scrollIntoView({ block: 'nearest' }),
  );
  const onKeyDown = (event: KeyboardEvent): void => {
    const [step, command] = [STEPS[event.key], found[aimed.value]];
    if (step) aimed.value = (aimed.value + step + found.length) % Math.max(1, found.length);
    else if (event.key === 'Enter' && command) choose(command);
    else return;
    event.preventDefault();
  };
  return (
    <Dialog title="Commands">
      <input
        ref={box}
        type="text"
        role="combobox"
        aria-label="Search the commands"
        placeholder="Search the commands"
        aria-expanded
        aria-controls="commands"
        aria-activedescendant={found.length > 0 ? `command-${aimed.value}` : undefined}
        value={query}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget }) => {
          query.value = currentTarget.value;
          aimed.value = 0;
        }}
      />
      <div id="commands" class="palette" role="listbox" aria-label="Commands">
        {found.map((command, index) => (
          <button
            key={command.label}
            id={`command-${index}`}
            type="button"
            role="option"
            aria-selected={index === aimed.value}
            onClick={() => choose(command)}
          >
            {command.icon ? <command.icon size={16} /> : <i />}
            <span>{command.label}</span>
            {command.keys?.[0] && <kbd>{command.keys[0]}</kbd>}
          </button>
        ))}
      </div>
      {found.length === 0 && <p class="hint">No command has those words.</p>}
    </Dialog>
  );
}
