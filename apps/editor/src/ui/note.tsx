import type { ComponentChildren, VNode } from 'preact';
import type { DraftFile } from '../draft/draft-file.ts';
import { Button } from './buttons.tsx';

interface NoteProps {
  /** It interrupts a screen reader. */
  readonly isUrgent?: boolean;
  readonly says: ComponentChildren;
  /** Its buttons. */
  readonly children?: ComponentChildren;
}

/** A strip above the work that it is about. */
export function Note({ isUrgent, says, children }: NoteProps): VNode {
  return (
    <p class="note" role={isUrgent ? 'alert' : undefined}>
      <span>{says}</span>
      {children}
    </p>
  );
}

export function StaleNote({ file, what }: { file: DraftFile; what: string }): VNode {
  const { draft } = file;
  return (
    <Note says={`The text has a problem, so this is the last good ${what}.`}>
      {draft.history.canUndo && (
        <Button small onClick={() => draft.undo()}>
          Undo my last change
        </Button>
      )}
    </Note>
  );
}
