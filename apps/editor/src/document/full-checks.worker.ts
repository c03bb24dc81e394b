import { createWorkspace, type FileReport } from '@shamble/lint';
import type { Library } from '@shamble/schema';

export interface CheckRequest {
  /** The open file comes first. */
  readonly files: ReadonlyMap<string, string>;
  readonly library: Library;
  readonly site: string;
}

export type FullReport = Omit<FileReport, 'content' | 'library' | 'catalog'>;

/** A report for each file, and then `done`. */
export type CheckReply = FullReport | 'done';

const reply = (message: CheckReply): void => postMessage(message);

addEventListener('message', ({ data: { files, library, site } }: MessageEvent<CheckRequest>) => {
  const workspace = createWorkspace({ files, builtIn: library, site });
  for (const path of files.keys()) {
    const { content, library, catalog, ...report } = workspace.lint(path, {
      expectOurs: !path.startsWith('.'),
    });
    reply(report);
  }
  reply('done');
});
