// What the quick checks make of the open file, fresh after each keystroke.
import { computed, effect, signal } from '@preact/signals';
import type { FileReport } from '@shamble/lint';
import { type Catalog, type Content, readYaml } from '@shamble/schema';
import { kindOf } from '../edits/schema-walk.ts';
import { activePath, files, isYaml, opening, workspace } from './files.ts';
import { lastGood } from './last-good.ts';

/** A file that takes longer than this to check is checked only when typing pauses. */
const QUICK_MS = 40;
const PAUSE_MS = 200;

export const report = signal<FileReport>({ file: '', foreign: true, text: '', diagnostics: [] });

/** The file as YAML, with positions. It may be there while the content has errors. */
export const source = computed(() =>
  report.value.foreign ? undefined : readYaml(report.value.text).source,
);

export const fileKey = computed(() => `${opening.value}/${report.value.file}`);

export const kind = lastGood(fileKey, () => kindOf(source.value?.data));

export interface Sound {
  readonly content: Content;
  readonly catalog: Catalog;
}

/** The open file's content. While the text is broken it is the last that was sound. */
export const sound = lastGood(fileKey, (): Sound | undefined => {
  const { content, catalog } = report.value;
  return content && catalog && { content, catalog };
});

let cost = 0;
let waiting: ReturnType<typeof setTimeout> | undefined;

export function checkNow(): void {
  clearTimeout(waiting);
  const started = performance.now();
  const file = activePath.peek();
  const expectOurs = !file.startsWith('.');
  report.value = isYaml(file)
    ? workspace.lint(file, { quick: true, expectOurs })
    : { file, foreign: true, text: '', diagnostics: [] };
  cost = performance.now() - started;
}

export function startChecking(): void {
  let shown = '';
  effect(() => {
    const key = `${opening.value}/${activePath.value}`;
    clearTimeout(waiting);
    if (files.value.size === 0) return;
    if (key === shown) waiting = setTimeout(checkNow, cost > QUICK_MS ? PAUSE_MS : 0);
    else checkNow();
    shown = key;
  });
}
