import { countsCompletedRounds } from '@shamble/engine';
import type { HordeSetup } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { Fold, StandIn, Stepper, Toggle } from '../kit/controls.tsx';
import { toggled } from '../kit/lists.ts';

type Mode = HordeSetup['modes'][number];

const MODES: { mode: Mode; label: string; hint: string; excludes?: Mode }[] = [
  {
    mode: 'brothers-til-death',
    label: 'Brothers Til Death',
    hint: 'Survivors may not harm one another.',
    excludes: 'secret-lich',
  },
  {
    mode: 'secret-lich',
    label: 'Secret Lich',
    hint: 'One of you may want the others dead.',
    excludes: 'brothers-til-death',
  },
  { mode: 'ill-prepared', label: 'Ill-Prepared', hint: 'No starting gear.' },
];

const NUMBERS = [
  ['life', 'Starting life', 1],
  ['setup-turns', 'Set-up turns', 0],
  ['damage-per-card', 'Damage to mill a card', 1],
] as const;

const SWITCHES = [
  ['pause-for-responses', 'Stop for counterspells'],
  ['haste', "The Horde's creatures have haste"],
  ['attack-in-setup', 'The Horde can be hurt in set-up turns'],
  ['tokens-persist', 'Tokens stay in the graveyard'],
] as const;

export function Options({
  setup,
  onChange,
}: {
  setup: HordeSetup;
  onChange(setup: HordeSetup): void;
}): ComponentChildren {
  const choose = (mode: Mode, excludes?: Mode): void => {
    const modes = toggled(setup.modes, mode).filter((other) => other !== excludes);
    onChange({
      ...setup,
      modes,
      players: Math.max(setup.players, modes.includes('secret-lich') ? 2 : 1),
    });
  };
  return (
    <>
      {MODES.map(({ mode, excludes, ...text }) => (
        <Toggle
          key={mode}
          {...text}
          value={setup.modes.includes(mode)}
          onChange={() => choose(mode, excludes)}
        />
      ))}
      <Fold title="Life and house rules">
        {NUMBERS.map(([key, label, min]) => (
          <Stepper
            key={key}
            {...{ label, min }}
            value={setup[key]}
            onChange={(number) => onChange({ ...setup, [key]: number })}
          />
        ))}
        {SWITCHES.map(([key, label]) => (
          <Toggle
            key={key}
            label={label}
            value={setup[key]}
            onChange={(on) => onChange({ ...setup, [key]: on })}
          />
        ))}
        <Toggle
          label="Waves go by completed rounds"
          value={countsCompletedRounds(setup)}
          onChange={(on) => onChange({ ...setup, 'count-rounds': on ? 'completed' : 'current' })}
        />
        <StandIn of={setup.provenance} />
      </Fold>
    </>
  );
}
