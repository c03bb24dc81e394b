import { signal } from '@preact/signals';
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import { IconButton } from './buttons.tsx';

type Tone = 'news' | 'warning';

const NEWS_MS = 6000;

const notices = signal<ReadonlyMap<string, Tone>>(new Map());

function dismiss(message: string): void {
  notices.value = new Map([...notices.peek()].filter(([text]) => text !== message));
}

/** News fades by itself. A warning stays until it is dismissed. */
export function notify(message: string, tone: Tone = 'news'): void {
  notices.value = new Map(notices.peek()).set(message, tone);
  if (tone === 'news') setTimeout(dismiss, NEWS_MS, message);
}

export function Notices(): VNode {
  return (
    <div class="notices" role="log" aria-label="Notices">
      {[...notices.value].map(([message, tone]) => (
        <p key={message} class={`notice ${tone}`}>
          {message}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(message)} />
        </p>
      ))}
    </div>
  );
}
