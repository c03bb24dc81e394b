import { download, NOT_PERSISTENT, requestPersistence } from '@shamble/browser';
import { messageOf } from '@shamble/schema/internal';
import { type ComponentChildren, createContext, type FunctionComponent, render } from 'preact';
import { useContext, useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { advanced, type History, historyText, type Slot, undone } from './history.ts';
import { type Kept, ToolStorage } from './storage.ts';
import { copyName, exportValue, type ToolFiles, Transfer } from './transfer.tsx';

export interface ToolProps<T, Data> {
  readonly value: T;
  readonly data: Data;
  /** Makes a change that Undo takes back. */
  set(next: T): void;
  /** Makes a change that is no step of its own, or that the tool takes back by itself. */
  amend(next: T): void;
}

const Foot = createContext<{ undo?: (() => void) | undefined; transfer?: ComponentChildren }>({});

const NOT_SAVED = {
  blocked: 'This browser does not let Shamble save. You can play on, but a reload may lose it.',
  full: "This browser's storage is full, so your last changes are not saved. You can play on, but a reload may lose them.",
};

/** The foot of the screen, under the thumb: Undo, and what is most likely to be done next. */
export function Bar(props: {
  /** Comes before the Undo of whole changes, for as long as it is given. */
  undo?: (() => void) | undefined;
  children?: ComponentChildren;
}): ComponentChildren {
  const foot = useContext(Foot);
  const undo = props.undo ?? foot.undo;
  return (
    <>
      {foot.transfer}
      <div class="bar">
        <button type="button" class="undo" disabled={!undo} onClick={undo}>
          Undo
        </button>
        {props.children}
      </div>
    </>
  );
}

function Recovery(props: { reason: string; download(): void; discard(): void }): ComponentChildren {
  const { undo } = useContext(Foot);
  return (
    <div class="screen">
      <p class="warning" role="alert">
        <strong>What was saved here cannot be opened.</strong> {props.reason} It is still on this
        device, and stays until you discard it. {undo && 'Undo goes back to the step before it.'}
      </p>
      <button type="button" onClick={props.download}>
        Download a copy
      </button>
      <button type="button" onClick={props.discard}>
        Discard it and start afresh
      </button>
      <Bar />
    </div>
  );
}

/** Says so when the work is not safe in this browser. */
function Safety(props: {
  unsaved: Kept<unknown>['unsaved'];
  hasWork: boolean;
  download(): void;
}): ComponentChildren {
  const { unsaved, hasWork } = props;
  const [isPersistent, setPersistent] = useState(true);
  useEffect(() => {
    if (hasWork) requestPersistence().then(setPersistent);
  }, [hasWork]);
  if (!unsaved && (isPersistent || !hasWork)) return null;
  return (
    <p class={unsaved ? 'warning unsaved' : 'clearable'} role={unsaved ? 'alert' : 'note'}>
      {unsaved ? NOT_SAVED[unsaved] : NOT_PERSISTENT}{' '}
      <button type="button" class="link" onClick={props.download}>
        Download it
      </button>
    </p>
  );
}

interface FrameProps<T, Data> {
  slot: Slot<T>;
  Tool: FunctionComponent<ToolProps<T, Data>>;
  files: ToolFiles<T, Data> | undefined;
  data: Data;
  kept: Kept<T>;
  save(history: History<T>): void;
}

function Frame<T, Data>(props: FrameProps<T, Data>): ComponentChildren {
  const { slot, Tool, files, data, kept } = props;
  const { history, damage, damagedText, unsaved } = kept;
  const [fault, clearFault] = useErrorBoundary();
  const commit = (next: History<T>): void => {
    props.save(next);
    clearFault();
  };
  const set = (next: T): void => commit(advanced(history, next));
  const earlier = undone(history);
  const transfer = { slot, files, data, value: history.present, onImport: set };
  const foot = {
    undo: earlier && (() => commit(earlier)),
    transfer: !damage && <Transfer {...transfer} />,
  };
  return (
    <Foot.Provider value={foot}>
      <Safety
        unsaved={unsaved}
        hasWork={!damage && history.past.length > 0}
        download={() => exportValue(transfer)}
      />
      {damage || fault ? (
        <Recovery
          reason={damage ?? messageOf(fault)}
          download={() => download(copyName(slot), damagedText ?? historyText(slot, history))}
          discard={() => commit({ present: slot.initial, past: [] })}
        />
      ) : (
        <Tool
          value={history.present}
          data={data}
          set={set}
          amend={(present) => commit({ ...history, present })}
        />
      )}
    </Foot.Provider>
  );
}

/** Starts a tool inside a `ToolPage`. */
export function mount<T, Data>(
  slot: Slot<T>,
  Tool: FunctionComponent<ToolProps<T, Data>>,
  files?: ToolFiles<T, Data>,
): void {
  const root = document.getElementById('tool');
  const data: Data = JSON.parse(document.getElementById('tool-data')?.textContent ?? 'null');
  if (!root) return;
  const save = (history: History<T>): Promise<void> => storage.save(history);
  const storage: ToolStorage<T> = new ToolStorage(slot, (kept) =>
    render(<Frame {...{ slot, Tool, files, data, kept, save }} />, root),
  );
  storage.open();
}
