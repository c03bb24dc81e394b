import { EncodingError, ImportError, type ImportedMap, importMap } from '@shamble/convert';
import type { FileEntry } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Draft } from '../draft/draft.ts';
import { library } from '../draft/library.ts';
import { Dialog } from '../ui/dialog.tsx';
import { EncodingPicker } from './encoding-picker.tsx';
import { ImportFailure, ImportNotes } from './import-notes.tsx';
import { MissionOffer } from './mission-offer.tsx';

function tryImport(
  { path, bytes }: FileEntry,
  text: string | undefined,
): ImportedMap | ImportError {
  try {
    return importMap(text ?? bytes, { library, fileName: path });
  } catch (error) {
    if (error instanceof ImportError) return error;
    throw error;
  }
}

export function MapDialog({ draft, file }: { draft: Draft; file: FileEntry }): VNode {
  const [text, setText] = useState<string>();
  const result = useMemo(() => tryImport(file, text), [file, text]);
  if (result instanceof EncodingError)
    return (
      <Dialog title="Import a map">
        <EncodingPicker bytes={file.bytes} onPick={setText} />
      </Dialog>
    );
  return (
    <Dialog title="Import a map">
      {result instanceof ImportError ? (
        <ImportFailure error={result} />
      ) : (
        <MissionOffer draft={draft} made={result}>
          <p role="status">
            {counted(result.report.tiles, 'tile')} and {counted(result.report.tokens, 'token')} are
            placed; {result.report.skipped.length} left out.
          </p>
          <ImportNotes skipped={result.report.skipped} notes={result.report.notes} />
        </MissionOffer>
      )}
    </Dialog>
  );
}
