import type { VNode } from 'preact';
import { undo } from '../document/editing.ts';

export function StaleNote({ what }: { what: string }): VNode {
  return (
    <p class="stale-note">
      <span>
        <b>Stale.</b> The text has a problem, so this is the last good {what}.
      </span>
      <button type="button" class="button small" onClick={undo}>
        Undo my last change
      </button>
    </p>
  );
}
