const REVOKE_AFTER_MS = 60_000;

/** Hands the user a file. */
export function download(name: string, data: string | Uint8Array): void {
  const url = URL.createObjectURL(
    // With a type that says text, phones add `.txt` to the name.
    new Blob([typeof data === 'string' ? data : new Uint8Array(data)], {
      type: 'application/octet-stream',
    }),
  );
  Object.assign(document.createElement('a'), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), REVOKE_AFTER_MS);
}
