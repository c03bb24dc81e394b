import type { VNode } from 'preact';

export interface Option {
  readonly value: string;
  readonly label: string;
  readonly group?: string | undefined;
}

interface SelectProps {
  readonly options: readonly Option[];
  readonly value: string;
  readonly onPick: (value: string) => unknown;
  /** Hears which option is under the pointer or the focus, in browsers that tell. */
  readonly onPoint?: (value: string | undefined) => void;
  readonly id?: string;
  readonly label?: string;
  readonly class?: string;
}

export function Select({ options, value, onPick, onPoint, label, ...rest }: SelectProps): VNode {
  const listed = options.some((option) => option.value === value)
    ? options
    : [{ value, label: value }, ...options];
  const inGroup = (group: string | undefined): VNode[] =>
    listed
      .filter((option) => option.group === group)
      .map((option) => (
        <option
          key={option.value}
          value={option.value}
          onPointerEnter={onPoint && (() => onPoint(option.value))}
          onFocus={onPoint && (() => onPoint(option.value))}
        >
          {option.label}
        </option>
      ));
  const groups = [...new Set(listed.flatMap(({ group }) => group ?? []))];
  return (
    <select
      {...rest}
      aria-label={label}
      value={value}
      onPointerEnter={onPoint && (() => onPoint(value))}
      onPointerLeave={onPoint && (() => onPoint(undefined))}
      onBlur={onPoint && (() => onPoint(undefined))}
      onChange={({ currentTarget }) => {
        const picked = currentTarget.value;
        // If the pick is refused, nothing would draw it again.
        currentTarget.value = value;
        onPick(picked);
      }}
    >
      {inGroup(undefined)}
      {groups.map((group) => (
        <optgroup key={group} label={group}>
          {inGroup(group)}
        </optgroup>
      ))}
    </select>
  );
}
