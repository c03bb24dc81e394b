// Files and lists that are picked, dropped or pasted.

import { decodeText } from '@shamble/schema';
import { messageOf } from '@shamble/schema/internal';
import { isYaml } from '../document/files.ts';
import { attempt } from '../storage/address.ts';
import { startDraft } from '../storage/autosave.ts';
import { closeDialog, openDialog } from '../ui/dialog.tsx';
import { notify } from '../ui/notices.tsx';
import { ImportDialog } from './import-dialog.tsx';
import { readZip } from './zip.ts';

interface Incoming {
  readonly name: string;
  readonly bytes: Uint8Array;
}

function openZip({ name, bytes }: Incoming): void {
  attempt(name, () => {
    const { leftOut, ...bundle } = readZip(bytes);
    startDraft(bundle);
    if (leftOut.length > 0)
      notify(
        `The editor holds only a pack's text files. Left out: ${leftOut.join(', ')}.`,
        'warning',
      );
    return true;
  });
}

function receive(incoming: readonly Incoming[]): void {
  const yaml = incoming.filter(({ name }) => isYaml(name));
  const [first] = yaml.length > 0 ? yaml : incoming;
  if (!first) return;
  closeDialog();
  const passed = incoming
    .filter((file) => file !== first && !yaml.includes(file))
    .map(({ name }) => name);
  if (passed.length > 0) notify(`Open these one at a time: ${passed.join(', ')}.`, 'warning');
  if (yaml.length > 0)
    startDraft({
      files: new Map(yaml.map(({ name, bytes }) => [name, decodeText(bytes).text])),
      active: first.name,
    });
  else if (/\.zip$/i.test(first.name)) openZip(first);
  else
    openDialog(
      <ImportDialog key={first} list={decodeText(first.bytes).text} fileName={first.name} />,
    );
}

async function receiveFiles(files: FileList | null | undefined): Promise<void> {
  const read = async (file: File): Promise<Incoming> => ({
    name: file.name,
    bytes: new Uint8Array(await file.arrayBuffer()),
  });
  try {
    receive(await Promise.all([...(files ?? [])].map(read)));
  } catch (error) {
    notify(
      `That could not be read. If it is a folder, zip it first. (${messageOf(error)})`,
      'warning',
    );
  }
}

export function pickFiles(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
  input.addEventListener('change', () => receiveFiles(input.files));
  input.click();
}

export function isTypedInto(target: EventTarget | null): boolean {
  return (
    target instanceof Element &&
    target.closest('input[type=text], input[type=number], textarea, .monaco-editor') !== null
  );
}

export function startReceiving(): void {
  const onFiles = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') receiveFiles(event.dataTransfer.files);
  };
  addEventListener('dragover', onFiles, true);
  addEventListener('drop', onFiles, true);
  addEventListener('paste', ({ target, clipboardData }) => {
    const list = clipboardData?.getData('text/plain');
    if (!list || isTypedInto(target)) return;
    if (/^format: /m.test(list))
      receive([{ name: 'pasted.yaml', bytes: new TextEncoder().encode(list) }]);
    else openDialog(<ImportDialog key={list} list={list} />);
  });
}
