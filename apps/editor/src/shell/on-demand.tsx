import { signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import { useEffect } from 'preact/hooks';

export const NOT_LOADED =
  'This part of the editor could not be loaded. Reload the page when you are online.';

/** A view whose code is fetched when it is first shown. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | 'failed' | undefined>(undefined);
  return (props) => {
    useEffect(() => {
      load().then(
        (View) => (loaded.value = View),
        () => (loaded.value = 'failed'),
      );
    }, []);
    const View = loaded.value;
    if (typeof View === 'function') return <View {...props} />;
    return (
      <p class="empty" role="status">
        {View ? NOT_LOADED : 'Loading…'}
      </p>
    );
  };
}
