import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';

/** A view whose code is fetched when it is first shown. */
export function onDemand(load: () => Promise<FunctionComponent>): FunctionComponent {
  const loaded = signal<FunctionComponent | 'failed' | undefined>(undefined);
  return () => {
    useEffect(() => {
      load().then(
        (View) => (loaded.value = View),
        () => (loaded.value = 'failed'),
      );
    }, []);
    const View = loaded.value;
    if (typeof View === 'function') return <View />;
    return (
      <p class="empty" role="status">
        {View
          ? 'This part of the editor could not be loaded. Reload the page when you are online.'
          : 'Loading…'}
      </p>
    );
  };
}
