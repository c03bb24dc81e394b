// The open draft. Monaco's models hold its texts and their undo histories; signals mirror them.
import { batch, signal } from '@preact/signals';
import { createWorkspace } from '@shamble/lint';
import { ruleLink } from '@shamble/packs';
import { createLineIndex, type Span } from '@shamble/schema';
import { spliceBetween } from '../edits/yaml-splices.ts';
import { monaco } from '../text/monaco.ts';
import { library, site, type Texts } from './library.ts';

type Model = monaco.editor.ITextModel;

export const files = signal<Texts>(new Map());
export const activePath = signal('');
/** Counts the drafts opened, so that views can start afresh with each. */
export const opening = signal(0);

export const isYaml = (path: string): boolean => /\.ya?ml$/i.test(path);

export const workspace = createWorkspace({
  files: {
    keys: () => [...files.peek().keys()].filter(isYaml),
    get: (path) => files.peek().get(path),
  },
  builtIn: library,
  site,
  ruleLink,
});

export const uriOf = (path: string): monaco.Uri =>
  monaco.Uri.from({ scheme: 'file', path: `/${path}` });
export const pathOf = (uri: monaco.Uri): string => uri.path.slice(1);
export const modelOf = (path: string): Model | null => monaco.editor.getModel(uriOf(path));

/** The text with LF line ends, which is what edits work on. */
export function plainText(model: Model): string {
  return model.getValue(monaco.editor.EndOfLinePreference.LF);
}

export function rangeIn(text: string, span: Span): monaco.Range {
  const lines = createLineIndex(text);
  const [start, end] = [lines.positionAt(span.start), lines.positionAt(span.end)];
  return new monaco.Range(start.line, start.column, end.line, end.column);
}

function record(path: string, text: string | undefined): void {
  const next = new Map(files.peek());
  if (text === undefined) next.delete(path);
  else next.set(path, text);
  batch(() => {
    files.value = next;
    workspace.changed(path);
  });
}

/** Adds a file, or changes one as a single step of its undo history. */
export function writeFile(path: string, text: string): void {
  const model = modelOf(path);
  if (!model) {
    const added = monaco.editor.createModel(text, isYaml(path) ? 'yaml' : 'plaintext', uriOf(path));
    added.updateOptions({ tabSize: 2, insertSpaces: true });
    added.onDidChangeContent(() => record(path, added.getValue()));
    record(path, added.getValue());
    return;
  }
  const before = plainText(model);
  const splice = spliceBetween(before, text.replace(/\r\n?/g, '\n'));
  if (splice.start === splice.end && splice.text === '') return;
  model.pushStackElement();
  model.pushEditOperations(
    null,
    [{ range: rangeIn(before, splice), text: splice.text }],
    () => null,
  );
  model.pushStackElement();
}

function removeFile(path: string): void {
  modelOf(path)?.dispose();
  record(path, undefined);
}

/** Makes the draft hold these texts. Files that stay keep their undo history. */
export function replaceFiles(texts: Texts, active = activePath.peek()): void {
  batch(() => {
    for (const path of files.peek().keys()) if (!texts.has(path)) removeFile(path);
    for (const [path, text] of texts) writeFile(path, text);
    activePath.value = texts.has(active) ? active : ([...texts.keys()][0] ?? '');
  });
}

export function openFiles(texts: Texts, active: string): void {
  batch(() => {
    replaceFiles(new Map());
    replaceFiles(texts, active);
    opening.value++;
  });
}
