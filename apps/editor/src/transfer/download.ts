import { idFor } from '@shamble/packs/templates';
import { readYaml } from '@shamble/schema';
import { valueAt } from '@shamble/schema/internal';
import { activePath, files } from '../document/files.ts';
import { zipOf } from './zip.ts';

const REVOKE_AFTER_MS = 60_000;

export function download(name: string, data: string | Uint8Array): void {
  const url = URL.createObjectURL(
    new Blob([typeof data === 'string' ? data : new Uint8Array(data)]),
  );
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_AFTER_MS);
}

export function baseName(path: string): string {
  return path.replace(/.*\//, '');
}

export function downloadFile(): void {
  download(baseName(activePath.peek()), files.peek().get(activePath.peek()) ?? '');
}

export function packId(): string | undefined {
  const id = valueAt(readYaml(files.peek().get('pack.yaml') ?? '').source?.data, ['id']);
  return typeof id === 'string' ? id : undefined;
}

export function downloadPack(): void {
  const name = idFor(packId() ?? '') ?? 'pack';
  download(`${name}.zip`, zipOf(name, files.peek()));
}

export function downloadDraft(): void {
  if (files.peek().size > 1) downloadPack();
  else downloadFile();
}
