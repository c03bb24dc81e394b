import { useSignal } from '@preact/signals';
import { Copy } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Draft } from '../draft/draft.ts';
import { shareLink } from '../storage/opening.ts';
import { Button } from '../ui/buttons.tsx';
import { Dialog } from '../ui/dialog.tsx';

/** Chat programs and mail cut links that are much longer. */
const SAFE_LENGTH = 2000;

export function ShareDialog({ draft }: { draft: Draft }): VNode {
  const link = shareLink(draft.bundle);
  const leftOut = [...draft.contents].flatMap(([path, data]) =>
    typeof data === 'string' ? [] : path,
  );
  const outcome = useSignal('');
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      outcome.value = 'Copied.';
    } catch {
      outcome.value = 'The browser would not copy it. Select the link and copy it yourself.';
    }
  };
  return (
    <Dialog title="Share">
      <p>
        The link holds the whole draft as it is now, and nothing is uploaded. Whoever opens it gets
        a copy of their own.
      </p>
      <div class="row">
        <input
          type="text"
          class="grow"
          readOnly
          aria-label="Link"
          value={link}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <Button primary icon={Copy} onClick={copy}>
          Copy
        </Button>
      </div>
      {leftOut.length > 0 && (
        <p class="refusal">
          A link holds only text, so it lacks {leftOut.join(', ')}. The zip from Export has all.
        </p>
      )}
      {link.length > SAFE_LENGTH && (
        <p class="hint">
          It is {link.length} characters long. If a chat cuts it short, send the file from Export.
        </p>
      )}
      <p class="hint" role="status">
        {outcome}
      </p>
    </Dialog>
  );
}
