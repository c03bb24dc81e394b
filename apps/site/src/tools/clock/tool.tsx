import { isNightAt } from '@shamble/engine';
import { clockTime } from '@shamble/render';
import type { ComponentChildren } from 'preact';
import { Button, Fold, Lines, Select, Stepper } from '../kit/controls.tsx';
import { Bar, type ToolProps } from '../kit/mount.tsx';
import type { StartingHour } from './data.ts';
import { HOURS, hourAfter, hoursToChange } from './hours.ts';
import type { Clock } from './saved.ts';

const AT_NIGHT = [
  'Zombies see only their own Zone, and Survivors to range 1.',
  'Ranged attacks have Accuracy 6, unless the Zone is lit.',
  'Before the Zombie Phase, Zombies that see a lit Zone activate once more.',
];

/** A day in one turn of the dial, with noon at the top. */
function Dial({ hour }: { hour: number }): ComponentChildren {
  return (
    <svg viewBox="-50 -50 100 100" aria-hidden="true">
      {Array.from({ length: HOURS }, (_, mark) => (
        <g key={mark} transform={`rotate(${(mark * 360) / HOURS})`}>
          <circle
            cy={43}
            r={mark === hour ? 6 : 3.2}
            class={isNightAt(mark) ? 'night' : 'day'}
            data-now={mark === hour}
          />
        </g>
      ))}
    </svg>
  );
}

export function ClockTool({
  value,
  data: missions,
  set,
}: ToolProps<Clock, StartingHour[]>): ComponentChildren {
  const { hour, round } = value;
  const isNight = isNightAt(hour);
  const left = hoursToChange(hour);
  const start = (at: number): void => set({ hour: at, round: 1 });
  return (
    <div class="screen">
      <div class="dial">
        <Dial hour={hour} />
        <div role="status">
          <h2>{isNight ? 'Night' : 'Day'}</h2>
          <span class="figure">{clockTime(hour)}</span>
          Round {round}
        </div>
      </div>
      <p class={left === 1 ? 'warning' : 'forecast'}>
        {isNight ? 'Day breaks' : 'Night falls'}{' '}
        {left === 1 ? 'when this round ends' : `in ${left} rounds`}.
      </p>
      {isNight && <Lines lines={AT_NIGHT} />}
      <Fold title="Set the clock">
        <Select
          label="Start a mission"
          value=""
          options={[
            { id: '', name: 'Choose…' },
            ...missions.map(({ id, name, hour }) => ({ id, name: `${name} (${clockTime(hour)})` })),
          ]}
          onChange={(id) => start(missions.find((mission) => mission.id === id)?.hour ?? hour)}
        />
        <Button onClick={() => start(new Date().getHours())}>Start at the real time</Button>
        <Stepper
          label="Hour"
          value={hour}
          shown={clockTime(hour)}
          min={-1}
          onChange={(next) => set({ round, hour: hourAfter(next, 0) })}
        />
        <Stepper
          label="Round"
          value={round}
          min={1}
          max={999}
          onChange={(next) => set({ hour, round: next })}
        />
      </Fold>
      <Bar>
        <Button primary onClick={() => set({ hour: hourAfter(hour, 1), round: round + 1 })}>
          End the round
        </Button>
      </Bar>
    </div>
  );
}
