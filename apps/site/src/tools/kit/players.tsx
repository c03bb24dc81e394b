import { playerAt } from '@shamble/render';
import type { ComponentChildren } from 'preact';
import { Fold, Stepper } from './controls.tsx';

interface Props {
  /** One for each player. It may be empty. */
  names: readonly string[];
  min: number;
  max: number;
  onChange(names: string[]): void;
}

export function Players({ names, min, max, onChange }: Props): ComponentChildren {
  const resize = (length: number): void =>
    onChange(Array.from({ length }, (_, seat) => names[seat] ?? ''));
  return (
    <>
      <Stepper label="Players" value={names.length} min={min} max={max} onChange={resize} />
      <Fold title="Names, in turn order">
        {names.map((name, seat) => (
          <input
            key={seat}
            aria-label={`Name of player ${seat + 1}`}
            placeholder={playerAt([], seat)}
            maxLength={20}
            value={name}
            onInput={(event) => onChange(names.with(seat, event.currentTarget.value))}
          />
        ))}
      </Fold>
    </>
  );
}
