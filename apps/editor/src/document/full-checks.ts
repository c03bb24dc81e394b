// Every check on every file of the draft, in a worker, so that the slow ones never hold up typing.
import { computed, effect, signal } from '@preact/signals';
import type { Diagnostic } from '@shamble/lint';
import { notify } from '../ui/notices.tsx';
import { report } from './analysis.ts';
import { activePath, files, isYaml, opening } from './files.ts';
import type { CheckReply, CheckRequest, FullReport } from './full-checks.worker.ts';
import { library, site, type Texts } from './library.ts';

const PAUSE_MS = 500;

/** Each file's last report, and the draft's texts that it was made from. */
const finished = signal<ReadonlyMap<string, { report: FullReport; texts: Texts }>>(new Map());

export const isChecking = signal(false);

/** The open file's report with the slow checks, once it has caught up with the text. */
export const fullReport = computed(() => {
  const own = finished.value.get(report.value.file);
  return own?.texts === files.value ? own.report : undefined;
});

export const problems = computed(() => (fullReport.value ?? report.value).diagnostics);

/** Those of the draft's other files. */
export const otherProblems = computed((): Diagnostic[] =>
  [...finished.value]
    .filter(([path]) => path !== report.value.file && files.value.has(path))
    .flatMap(([, { report }]) => report.diagnostics),
);

let worker: Worker | undefined;
let isBusy = false;

function check(texts: Texts): void {
  // A search cannot be interrupted, and its answer is no longer wanted.
  if (isBusy) worker?.terminate();
  if (isBusy || !worker)
    worker = new Worker(new URL('./full-checks.worker.ts', import.meta.url), { type: 'module' });
  isBusy = true;
  worker.onmessage = ({ data }: MessageEvent<CheckReply>) => {
    if (data === 'done') {
      isBusy = false;
      isChecking.value = texts !== files.peek();
    } else finished.value = new Map(finished.peek()).set(data.file, { report: data, texts });
  };
  worker.onerror = ({ message }) => {
    isChecking.value = false;
    notify(`The slower checks stopped: ${message ?? 'they could not be loaded'}.`, 'warning');
  };
  const isOpen = ([path]: [string, string]): number => Number(path === activePath.peek());
  const ordered = [...texts].filter(([path]) => isYaml(path)).sort((a, b) => isOpen(b) - isOpen(a));
  worker.postMessage({ files: new Map(ordered), library, site } satisfies CheckRequest);
}

export function startFullChecks(): void {
  opening.subscribe(() => {
    finished.value = new Map();
  });
  effect(() => {
    const timer = setTimeout(check, PAUSE_MS, files.value);
    isChecking.value = true;
    return () => clearTimeout(timer);
  });
}
