import type { Campaign, Progress } from '@shamble/schema';
import { messageOf } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../kit/controls.tsx';
import { download, FileButton } from '../kit/files.tsx';

interface Props {
  campaign: Campaign;
  progress?: Progress;
  onImport(progress: Progress): void;
}

export function Transfer({ campaign, progress, onImport }: Props): ComponentChildren {
  const [problem, setProblem] = useState<string>();
  // The YAML reader and writer are loaded only when they are needed.
  const withFiles = (work: (files: typeof import('./progress-file.ts')) => unknown): void => {
    setProblem(undefined);
    import('./progress-file.ts').then(work).catch((error: unknown) => setProblem(messageOf(error)));
  };
  const open = (file: File): void =>
    withFiles(async ({ readProgress }) =>
      onImport(readProgress(new Uint8Array(await file.arrayBuffer()), file.name, campaign)),
    );
  return (
    <>
      <div class="columns" style={{ '--columns': progress ? 2 : 1 }}>
        {progress && (
          <Button
            onClick={() =>
              withFiles(({ savedText }) =>
                download(`${campaign.id}.progress.yaml`, savedText(progress)),
              )
            }
          >
            Export
          </Button>
        )}
        <FileButton label={progress ? 'Import' : 'Import a saved campaign'} onFile={open} />
      </div>
      {problem && (
        <p class="warning" role="alert">
          Nothing was changed. {problem}
        </p>
      )}
    </>
  );
}
