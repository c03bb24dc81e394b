import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';

export function Labelled({
  label,
  children,
}: {
  label: string;
  children: (id: string) => ComponentChildren;
}): VNode {
  const id = useId();
  return (
    <div class="labelled">
      <label for={id}>{label}</label>
      {children(id)}
    </div>
  );
}

interface CountProps {
  readonly label: string;
  readonly value: number | undefined;
  /** What an empty box stands for. */
  readonly usual: number | string;
  readonly min: number;
  readonly max: number;
  readonly onChange: (value: number | undefined) => void;
}

export function Count({ label, value, usual, min, max, onChange }: CountProps): VNode {
  const read = (box: HTMLInputElement): void => {
    const count = Math.min(max, Math.max(min, Math.round(box.valueAsNumber)));
    box.value = Number.isNaN(count) ? '' : String(count);
    onChange(Number.isNaN(count) ? undefined : count);
  };
  return (
    <Labelled label={label}>
      {(id) => (
        <input
          id={id}
          type="number"
          min={min}
          max={max}
          placeholder={String(usual)}
          defaultValue={value}
          onInput={({ currentTarget }) => currentTarget.validity.valid && read(currentTarget)}
          onChange={({ currentTarget }) => read(currentTarget)}
        />
      )}
    </Labelled>
  );
}

export function Seed({
  value,
  onChange,
}: {
  value: string;
  onChange: (seed: string) => void;
}): VNode {
  return (
    <Labelled label="Seed">
      {(id) => (
        <input
          id={id}
          type="text"
          size={10}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.value)}
        />
      )}
    </Labelled>
  );
}

interface TicksProps<T> {
  readonly legend: string;
  readonly choices: readonly (readonly [value: T, label: string])[];
  readonly ticked: readonly T[];
  readonly onChange: (ticked: T[]) => void;
}

export function Ticks<T>({ legend, choices, ticked, onChange }: TicksProps<T>): VNode | null {
  if (choices.length === 0) return null;
  return (
    <fieldset class="ticks">
      <legend>{legend}</legend>
      {choices.map(([value, label]) => (
        <label key={label}>
          <input
            type="checkbox"
            checked={ticked.includes(value)}
            onChange={({ currentTarget: { checked } }) =>
              onChange(checked ? [...ticked, value] : ticked.filter((each) => each !== value))
            }
          />{' '}
          {label}
        </label>
      ))}
    </fieldset>
  );
}
