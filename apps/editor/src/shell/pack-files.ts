import { batch } from '@preact/signals';
import type { Edition } from '@shamble/packs/templates';
import { activePath, files, isYaml, replaceFiles, writeFile } from '../document/files.ts';
import { library } from '../document/library.ts';
import { makeRoomFor } from '../edits/pack-uses.ts';
import { EditRefusal } from '../edits/yaml-edits.ts';
import { keepVersion } from '../storage/autosave.ts';
import { isSafePath } from '../transfer/zip.ts';
import { notify } from '../ui/notices.tsx';

/** Adds a file to the draft and opens it. If its name is taken, it gets a number. */
export function addFile(wanted: string, text: string): void {
  let path = wanted;
  for (let number = 2; files.peek().has(path); number++)
    path = wanted.replace(/(\.\w+)?$/, `-${number}$1`);
  batch(() => {
    writeFile(path, text);
    activePath.value = path;
  });
}

/** Lets the open pack hold a file of an edition, and says so if that takes a change. */
export function admitEdition(edition: Edition): void {
  const texts = new Map([...files.peek()].filter(([path]) => isYaml(path)));
  try {
    const changes = makeRoomFor(edition, texts, library);
    if (changes.size === 0) return;
    replaceFiles(new Map([...files.peek(), ...changes]));
    notify('The pack now holds both editions, so each file names its own, and pack.yaml none.');
  } catch (error) {
    if (!(error instanceof EditRefusal)) throw error;
    notify('To hold both editions, move "uses" from pack.yaml into each file.', 'warning');
  }
}

export function renameOpenFile(): void {
  const from = activePath.peek();
  const to = prompt("The file's name, with its folder", from)?.trim();
  if (!to || to === from) return;
  if (!isSafePath(to)) notify(`"${to}" cannot be the name of a file in a pack.`, 'warning');
  else if (files.peek().has(to)) notify(`The draft already has "${to}".`, 'warning');
  else
    replaceFiles(
      new Map([...files.peek()].map(([path, text]) => [path === from ? to : path, text])),
      to,
    );
}

export function deleteOpenFile(): void {
  const gone = activePath.peek();
  if (!keepVersion()) return;
  replaceFiles(new Map([...files.peek()].filter(([path]) => path !== gone)));
  notify(`Deleted ${gone}. The last version under Drafts still has it.`);
}
