import { hordeNarrator } from '@shamble/render';
import { withPacks } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Select } from '../kit/controls.tsx';
import { Bar, type ToolProps } from '../kit/mount.tsx';
import { Players } from '../kit/players.tsx';
import { newGame } from '../kit/session.tsx';
import type { HordeData } from './data.ts';
import { DeckChoice } from './deck-choice.tsx';
import { Options } from './options.tsx';
import { Playing } from './playing.tsx';
import { type HordeTable, hordeGame } from './saved.ts';

export function HordeTool({
  value,
  data: { setups, decks, packs },
  set,
  amend,
}: ToolProps<HordeTable, HordeData>): ComponentChildren {
  const library = useMemo(() => withPacks(new Map(), packs), [packs]);
  const { names, game, ownDeck, setup = setups[0]?.setup } = value;
  if (game) {
    return (
      <Playing
        {...{ game, names }}
        onChange={(next) => amend({ ...value, game: next })}
        leave={() => set({ ...value, game: undefined })}
      />
    );
  }

  const preset = Math.max(
    0,
    setups.findIndex((each) => each.setup.id === setup?.id && each.setup.title === setup.title),
  );
  const deck = ownDeck ?? decks[setups[preset]?.deck ?? 0];
  if (!setup || !deck) throw new Error('The game has no set-up.');
  const start = (): void => {
    const recording = newGame(hordeGame(setup, deck), hordeNarrator(names));
    set({ ...value, setup, game: { recording, setup, deck, rolesSeen: 0 } });
  };
  return (
    <div class="screen">
      {setups.length > 1 && (
        <Select
          label="Start from"
          value={String(preset)}
          options={setups.map((each, place) => ({ id: String(place), name: each.setup.title }))}
          onChange={(place) => set({ ...value, setup: setups[Number(place)]?.setup })}
        />
      )}
      <DeckChoice
        {...{ deck, decks, library }}
        isOwn={Boolean(ownDeck)}
        onChange={(next) => set({ ...value, ownDeck: next })}
      />
      <Players
        names={Array.from({ length: setup.players }, (_, seat) => names[seat] ?? '')}
        min={setup.modes.includes('secret-lich') ? 2 : 1}
        max={10}
        onChange={(next) =>
          amend({ ...value, names: next, setup: { ...setup, players: next.length } })
        }
      />
      <Options setup={setup} onChange={(next) => amend({ ...value, setup: next })} />
      <Bar>
        <Button primary onClick={start}>
          Shuffle and start
        </Button>
      </Bar>
    </div>
  );
}
