import { messageOf } from '@shamble/schema/internal';
import { type ComponentChildren, createContext, type FunctionComponent, render } from 'preact';
import { useContext, useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { download } from './files.tsx';
import {
  advanced,
  freshHistory,
  type History,
  keyOf,
  load,
  type Slot,
  save,
  savedJson,
  undone,
} from './storage.ts';

export interface ToolProps<T, Data> {
  readonly value: T;
  readonly data: Data;
  /** Makes a change that Undo takes back. */
  set(next: T): void;
  /** Makes a change that is no step of its own, or that the slot's `stepBack` takes back. */
  amend(next: T): void;
}

const store = (): Storage => localStorage;
const Undo = createContext<(() => void) | undefined>(undefined);

const NOT_SAVED = {
  blocked: 'This browser does not let Shamble save. You can play on, but a reload will lose it.',
  full: "This browser's storage is full, so your last changes are not saved. You can play on, but a reload will lose them.",
};

/** The foot of the screen, under the thumb: Undo, and what is most likely to be done next. */
export function Bar({ children }: { children?: ComponentChildren }): ComponentChildren {
  const undo = useContext(Undo);
  return (
    <div class="bar">
      <button type="button" class="undo" disabled={!undo} onClick={undo}>
        Undo
      </button>
      {children}
    </div>
  );
}

function Recovery(props: {
  name: string;
  reason: string;
  text: string;
  discard(): void;
}): ComponentChildren {
  return (
    <div class="screen">
      <p class="warning" role="alert">
        <strong>What was saved here cannot be opened.</strong> {props.reason} It is still on this
        device, and stays until you discard it.
      </p>
      <button type="button" onClick={() => download(`shamble-${props.name}.json`, props.text)}>
        Download a copy
      </button>
      <button type="button" onClick={props.discard}>
        Discard it and start afresh
      </button>
      <Bar />
    </div>
  );
}

interface FrameProps<T, Data> {
  slot: Slot<T>;
  Tool: FunctionComponent<ToolProps<T, Data>>;
  data: Data;
}

function Frame<T, Data>({ slot, Tool, data }: FrameProps<T, Data>): ComponentChildren {
  const [{ history, trouble }, setState] = useState(() => load(slot, store));
  const [fault, clearFault] = useErrorBoundary();

  // Otherwise a second tab would overwrite what the first has saved.
  useEffect(() => {
    const follow = ({ key }: StorageEvent): void => {
      if (key === keyOf(slot)) setState(load(slot, store));
    };
    addEventListener('storage', follow);
    return () => removeEventListener('storage', follow);
  }, [slot]);

  const commit = (next: History<T>): void => {
    setState({ history: next, trouble: save(slot, next, store) });
    clearFault();
  };
  const earlier = undone(slot, history);
  const recovery = { name: slot.name, discard: () => commit(freshHistory(slot)) };
  if (trouble?.kind === 'unreadable') return <Recovery {...recovery} {...trouble} />;
  return (
    <Undo.Provider value={earlier && (() => commit(earlier))}>
      {trouble && (
        <p class="warning unsaved" role="alert">
          {NOT_SAVED[trouble.kind]}
        </p>
      )}
      {fault ? (
        <Recovery {...recovery} reason={messageOf(fault)} text={savedJson(history)} />
      ) : (
        <Tool
          value={history.present}
          data={data}
          set={(next) => commit(advanced(history, next))}
          amend={(present) => commit({ ...history, present })}
        />
      )}
    </Undo.Provider>
  );
}

/** Starts a tool inside a `ToolPage`. */
export function mount<T, Data>(slot: Slot<T>, Tool: FunctionComponent<ToolProps<T, Data>>): void {
  const root = document.getElementById('tool');
  const data: Data = JSON.parse(document.getElementById('tool-data')?.textContent ?? 'null');
  if (root) render(<Frame slot={slot} Tool={Tool} data={data} />, root);
}
