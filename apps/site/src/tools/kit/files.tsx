import type { ComponentChildren } from 'preact';

export function download(fileName: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = fileName;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function FileButton(props: { label: string; onFile(file: File): void }): ComponentChildren {
  return (
    <label class="button">
      {props.label}
      <input
        type="file"
        class="sr-only"
        onChange={({ currentTarget: input }) => {
          const file = input.files?.[0];
          if (file) props.onFile(file);
          // So that the same file can be chosen again once it is mended.
          input.value = '';
        }}
      />
    </label>
  );
}
