import type { Provenance } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

interface Control<T> {
  label: string;
  value: T;
  onChange(value: T): void;
}

export function Button(props: {
  primary?: boolean;
  disabled?: boolean;
  onClick(): void;
  children: ComponentChildren;
}): ComponentChildren {
  const { primary, ...rest } = props;
  return <button type="button" class={primary ? 'primary' : undefined} {...rest} />;
}

export function Stepper(
  props: Control<number> & { min?: number; max?: number; shown?: string },
): ComponentChildren {
  const { label, value, onChange, min = 0, max = 99 } = props;
  return (
    <div class="stepper">
      <span>{label}</span>
      <button
        type="button"
        aria-label={`${label}: less`}
        disabled={value <= min}
        onClick={() => onChange(value - 1)}
      >
        −
      </button>
      <output aria-label={label}>{props.shown ?? value}</output>
      <button
        type="button"
        aria-label={`${label}: more`}
        disabled={value >= max}
        onClick={() => onChange(value + 1)}
      >
        +
      </button>
    </div>
  );
}

export function Toggle({
  label,
  value,
  onChange,
  hint,
}: Control<boolean> & { hint?: ComponentChildren }): ComponentChildren {
  return (
    <label class="toggle">
      <input type="checkbox" checked={value} onChange={() => onChange(!value)} />
      <span>
        {label} {hint && <small>{hint}</small>}
      </span>
    </label>
  );
}

/** One of a few options, side by side. */
export function Segments<T extends string>(
  props: Control<T> & { options: readonly (readonly [T, string])[] },
): ComponentChildren {
  const group = useId();
  return (
    <fieldset class="segments">
      <legend class="sr-only">{props.label}</legend>
      {props.options.map(([option, text]) => (
        <label key={option} data-option={option}>
          <input
            type="radio"
            name={group}
            checked={option === props.value}
            onChange={() => props.onChange(option)}
          />
          {text}
        </label>
      ))}
    </fieldset>
  );
}

export function Select(
  props: Control<string> & { options: readonly { id: string; name: string }[] },
): ComponentChildren {
  return (
    <label class="field">
      <span>{props.label}</span>
      <select value={props.value} onChange={(event) => props.onChange(event.currentTarget.value)}>
        {props.options.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A dialog that rises from the foot of the screen. It is open for as long as it is rendered. */
export function Sheet(props: {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}): ComponentChildren {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.setAttribute('closedby', 'any');
    element?.showModal();
    return () => element?.close();
  }, []);
  // Escape, Back and a tap outside close it. So does unmounting, which is no news to its owner.
  const dismiss = (): void => {
    if (dialog.current?.isConnected) props.onClose();
  };
  return (
    <dialog ref={dialog} class="sheet" aria-label={props.title} onClose={dismiss}>
      <h2>{props.title}</h2>
      <div class="stack">{props.children}</div>
      <Button onClick={props.onClose}>Close</Button>
    </dialog>
  );
}

export function Fold(props: { title: string; children: ComponentChildren }): ComponentChildren {
  return (
    <details>
      <summary>{props.title}</summary>
      <div class="stack">{props.children}</div>
    </details>
  );
}

export function Lines({ lines }: { lines: readonly string[] }): ComponentChildren {
  return (
    <ul class="lines">
      {lines.map((line, place) => (
        <li key={place}>{line}</li>
      ))}
    </ul>
  );
}

/** Labels what we invented, and says nothing of the rest. */
export function StandIn({
  of,
  brief,
}: {
  of: Provenance | undefined;
  brief?: boolean;
}): ComponentChildren {
  if (of?.source !== 'stand-in') return null;
  return (
    <small>
      <strong class="tag">Stand-in</strong> {!brief && of.note}
    </small>
  );
}

/** A `ref` for news that might otherwise appear below the fold. */
export function bringIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'center' });
}
