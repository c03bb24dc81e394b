import { download } from '@shamble/browser';
import { idFor } from '@shamble/packs/templates';
import { zipOf } from '@shamble/schema/zip';
import { baseName, headerOf, MANIFEST } from '../draft/contents.ts';
import type { Draft } from '../draft/draft.ts';

export function downloadFile({ open }: Draft): void {
  download(baseName(open.path), open.data);
}

export function downloadDraft(draft: Draft): void {
  const { contents } = draft;
  const name = idFor(headerOf(contents.get(MANIFEST), 'id') ?? '') ?? 'pack';
  if (contents.size > 1) download(`${name}.zip`, zipOf(name, contents));
  else downloadFile(draft);
}
