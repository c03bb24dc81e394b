import type { FileReport } from '@shamble/lint';
import type { Library } from '@shamble/schema';
import { type Contents, isChecked } from './contents.ts';
import { workspaceOf } from './workspace.ts';

export interface CheckRequest {
  readonly files: Contents;
  /** The open file, whose report is wanted soonest. */
  readonly first: string;
  readonly library: Library;
  readonly site: string;
}

export type FullReport = Omit<FileReport, 'content' | 'library' | 'catalog'>;

/** A report for each file, and then `done`. */
export type CheckReply = FullReport | 'done';

const reply = (message: CheckReply): void => postMessage(message);

addEventListener('message', ({ data }: MessageEvent<CheckRequest>) => {
  const { files, first, library, site } = data;
  const workspace = workspaceOf(files, { builtIn: library, site });
  for (const path of new Set([first, ...files.keys()])) {
    if (!isChecked(path)) continue;
    const { content, library, catalog, ...report } = workspace.lint(path, {
      expectOurs: !path.startsWith('.'),
    });
    reply(report);
  }
  reply('done');
});
