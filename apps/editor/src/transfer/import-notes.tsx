import type { ImportError, ImportNote, LeftOut } from '@shamble/convert';
import type { VNode } from 'preact';

interface Props {
  readonly skipped: readonly LeftOut[];
  readonly notes?: readonly ImportNote[];
}

/** What an import has left out, and what it has guessed. */
export function ImportNotes({ skipped, notes = [] }: Props): VNode {
  return (
    <ul class="import-notes">
      {skipped.map(({ line, text, reason }, index) => (
        <li key={index}>
          {line ? `Line ${line} is left` : 'Left'} out ({reason}): <code>{text}</code>
        </li>
      ))}
      {notes.map(({ line, message }) => (
        <li key={`${line}${message}`}>
          {line ? `Line ${line}` : 'Note'}: {message}
        </li>
      ))}
    </ul>
  );
}

export function ImportFailure({ error }: { error: ImportError }): VNode {
  return (
    <div role="alert">
      <p>{error.message}</p>
      <ImportNotes skipped={error.skipped} />
    </div>
  );
}
