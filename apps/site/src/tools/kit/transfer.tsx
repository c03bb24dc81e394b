import { download } from '@shamble/browser';
import { messageOf } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button, bringIntoSight, Sheet } from './controls.tsx';
import { FileButton } from './files.tsx';
import { historyText, readHistory, type Slot } from './history.ts';

/** A tool's own kind of file, where it has one besides the copy of what it stores. */
export interface ToolFiles<T, Data> {
  write(value: T, data: Data): Promise<{ name: string; text: string } | undefined>;
  /** It throws an error that says why the file will not do. */
  read(file: File, data: Data): Promise<T>;
  /** Throws in the same way, for a copy of what the tool stores. */
  check(value: T, data: Data): void;
}

export interface TransferProps<T, Data> {
  slot: Slot<T>;
  files: ToolFiles<T, Data> | undefined;
  data: Data;
  value: T;
  onImport(value: T): void;
}

export const copyName = ({ name }: { name: string }): string => `shamble-${name}.json`;

export async function exportValue<T, Data>(props: TransferProps<T, Data>): Promise<void> {
  const { slot, files, data, value } = props;
  const file = await files?.write(value, data);
  download(
    file?.name ?? copyName(slot),
    file?.text ?? historyText(slot, { present: value, past: [] }),
  );
}

async function importValue<T, Data>(file: File, props: TransferProps<T, Data>): Promise<T> {
  const { slot, files, data } = props;
  const text = await file.text();
  if (files && !/^\s*\{\s*"version"/.test(text)) return files.read(file, data);
  const { history, damage } = readHistory(slot, text);
  // A copy of a damaged save gives its last sound step.
  const value = damage ? history.past.at(-1) : history.present;
  if (value === undefined) throw new Error(`${file.name} cannot be opened. ${damage}`);
  files?.check(value, data);
  return value;
}

/** Export and Import. An import asks before it replaces anything, and Undo takes it back. */
export function Transfer<T, Data>(props: TransferProps<T, Data>): ComponentChildren {
  const { slot, value, onImport } = props;
  const [problem, setProblem] = useState<string>();
  const [waiting, setWaiting] = useState<{ name: string; value: T }>();
  const isEmpty = JSON.stringify(value) === JSON.stringify(slot.initial);
  const attempt = (work: Promise<void>): void => {
    setProblem(undefined);
    work.catch((error: unknown) => setProblem(messageOf(error)));
  };
  const open = async (file: File): Promise<void> => {
    const imported = await importValue(file, props);
    if (isEmpty) onImport(imported);
    else setWaiting({ name: file.name, value: imported });
  };
  return (
    <>
      <div class="columns transfer">
        <Button disabled={isEmpty} onClick={() => attempt(exportValue(props))}>
          Export
        </Button>
        <FileButton label="Import" onFile={(file) => attempt(open(file))} />
      </div>
      {problem && (
        <p class="warning" role="alert" ref={bringIntoSight}>
          Nothing was changed. {problem}
        </p>
      )}
      {waiting && (
        <Sheet title="Replace what is here?" onClose={() => setWaiting(undefined)}>
          <p>{waiting.name} will take the place of what this tool holds. Undo brings it back.</p>
          <Button
            primary
            onClick={() => {
              setWaiting(undefined);
              onImport(waiting.value);
            }}
          >
            Replace
          </Button>
        </Sheet>
      )}
    </>
  );
}
