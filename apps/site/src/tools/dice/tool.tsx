import { diceNarrator } from '@shamble/render';
import type { DiceSetup } from '@shamble/schema';
import { ADVISED_DICE } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { Button, Fold, Select, StandIn, Stepper, Toggle } from '../kit/controls.tsx';
import { Bar, type ToolProps } from '../kit/mount.tsx';
import { Players } from '../kit/players.tsx';
import { newGame } from '../kit/session.tsx';
import { Playing } from './playing.tsx';
import { type DiceTable, diceGame } from './saved.ts';

const OPTIONS = [
  ['zombie-meat', 'Zombie Meat', 'An outbreak with no die to take gets you eaten.'],
  ['keeping-it-real', 'Keeping it Real', 'Roll four dice at a time.'],
] as const;

const FACES = [
  ['hungry', 'Hungry faces'],
  ['wandering', 'Wandering faces'],
  ['dead', 'Dead faces'],
] as const;

export function DiceTool({
  value,
  data: presets,
  set,
  amend,
}: ToolProps<DiceTable, DiceSetup[]>): ComponentChildren {
  const { names, game, setup = presets[0] } = value;
  if (!setup) throw new Error('The game has no set-up.');
  if (game) {
    return (
      <Playing
        {...{ setup, names, game }}
        save={(next) => amend({ ...value, game: next })}
        leave={() => set({ ...value, game: undefined })}
      />
    );
  }

  const change = (changes: Partial<DiceSetup>): void =>
    amend({ ...value, setup: { ...setup, ...changes } });
  const { players, dice, faces } = setup;
  return (
    <div class="screen">
      <Select
        label="Start from"
        value={String(
          presets.findIndex(({ id, title }) => id === setup.id && title === setup.title),
        )}
        options={presets.map(({ title }, place) => ({ id: String(place), name: title }))}
        onChange={(place) => set({ ...value, setup: presets[Number(place)] })}
      />
      <Players
        names={Array.from({ length: players }, (_, seat) => names[seat] ?? '')}
        min={1}
        max={24}
        onChange={(next) =>
          amend({
            names: next,
            setup: { ...setup, players: next.length, dice: Math.max(dice, next.length) },
          })
        }
      />
      <Stepper
        label="Dice"
        value={dice}
        min={players}
        max={200}
        onChange={(dice) => change({ dice })}
      />
      {dice < ADVISED_DICE * players && (
        <p class="warning">The game is better with at least four dice each.</p>
      )}
      {OPTIONS.map(([key, label, hint]) => (
        <Toggle
          key={key}
          {...{ label, hint }}
          value={setup[key]}
          onChange={(on) => change({ [key]: on })}
        />
      ))}
      <Fold title="House rules and faces">
        {setup['keeping-it-real'] && (
          <>
            <Toggle
              label="Smaller batches"
              hint="You may roll fewer than four dice."
              value={setup['smaller-batches']}
              onChange={(on) => change({ 'smaller-batches': on })}
            />
            <Toggle
              label="Rarer outbreaks"
              hint="An all-Hungry batch counts only if it is your whole mob."
              value={setup['outbreak-on'] === 'mob'}
              onChange={(on) => change({ 'outbreak-on': on ? 'mob' : 'batch' })}
            />
          </>
        )}
        {FACES.map(([face, label]) => (
          <Stepper
            key={face}
            label={label}
            value={faces[face]}
            min={1}
            max={30}
            onChange={(count) => change({ faces: { ...faces, [face]: count } })}
          />
        ))}
      </Fold>
      <StandIn of={setup.provenance} />
      <Bar>
        <Button
          primary
          onClick={() => set({ names, setup, game: newGame(diceGame(setup), diceNarrator(names)) })}
        >
          {players === 1 ? 'Play solitaire' : 'Deal the dice'}
        </Button>
      </Bar>
    </div>
  );
}
