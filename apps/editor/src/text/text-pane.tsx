import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Draft } from '../draft/draft.ts';
import { NOT_LOADED } from '../shell/on-demand.tsx';

/** Monaco is most of the editor's weight, so it loads once the board is drawn and the text is shown. */
export function TextPane({ draft, isShown }: { draft: Draft; isShown: boolean }): VNode {
  const host = useRef<HTMLDivElement>(null);
  const state = useSignal<'loading' | 'ready' | 'failed'>('loading');
  const isWanted = useRef(false);
  isWanted.current ||= isShown;
  useEffect(() => {
    if (!isWanted.current) return undefined;
    const mounted = import('./text-editor.ts').then(
      ({ mountTextEditor }) => {
        state.value = 'ready';
        return host.current ? mountTextEditor(host.current, draft) : undefined;
      },
      () => {
        state.value = 'failed';
      },
    );
    return () => {
      mounted.then((unmount) => unmount?.());
    };
  }, [draft, isWanted.current]);
  const isBytes = typeof draft.open.data !== 'string';
  return (
    <section class="text" aria-label="Text">
      <div ref={host} hidden={isBytes} />
      {(isBytes || state.value !== 'ready') && (
        <p class="empty">
          {isBytes ? 'This file is not text.' : state.value === 'failed' ? NOT_LOADED : 'Loading…'}
        </p>
      )}
    </section>
  );
}
