import type { VNode } from 'preact';
import type { DraftFile } from '../draft/draft-file.ts';
export function SheetPane({ file }: { file: DraftFile }): VNode {
  return <p>{file.path}</p>;
}
