import type { ComponentChildren } from 'preact';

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
