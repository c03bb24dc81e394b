import { compileHorde, hordeDeckFor } from '@shamble/engine';
import { catalogFor, contentsOf, type Pack, withPacks } from '@shamble/schema';
import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../kit/controls.tsx';
import { Bar, type ToolProps } from '../kit/mount.tsx';
import { Players } from '../kit/players.tsx';
import { matchOf, newGame, withStep } from '../kit/saved-game.ts';
import { DeckChoice } from './deck-choice.tsx';
import { Options } from './options.tsx';
import { Playing } from './playing.tsx';
import { RoleDeal } from './roles.tsx';
import type { HordeTable } from './saved.ts';

export function HordeTool({
  value,
  data: packs,
  set,
  amend,
}: ToolProps<HordeTable, Pack[]>): ComponentChildren {
  const library = useMemo(() => withPacks(new Map(), packs), [packs]);
  const catalog = catalogFor(library, [...library.keys()]);
  const standard = contentsOf(packs, 'setup').find(({ id }) => id === 'standard');
  const { names, game, ownDeck, setup = standard } = value;
  if (setup?.game !== 'zombie-horde') throw new Error('The game has no set-up.');
  const deck = game?.deck ?? ownDeck ?? hordeDeckFor(setup, catalog);
  const engine = useMemo(
    () => compileHorde(setup, catalog, {}, deck).engine,
    [setup, catalog, deck],
  );
  const hasRoles = setup.modes.includes('secret-lich');

  if (!game) {
    return (
      <div class="screen">
        <DeckChoice
          {...{ deck, library }}
          isOwn={Boolean(ownDeck)}
          onChange={(next) => set({ ...value, ownDeck: next })}
        />
        <Players
          names={Array.from({ length: setup.players }, (_, seat) => names[seat] ?? '')}
          min={hasRoles ? 2 : 1}
          max={10}
          onChange={(next) =>
            amend({ ...value, names: next, setup: { ...setup, players: next.length } })
          }
        />
        <Options setup={setup} onChange={(next) => amend({ ...value, setup: next })} />
        <Bar>
          <Button
            primary
            onClick={() =>
              set({ ...value, setup, game: { ...newGame(engine), deck, rolesSeen: 0 } })
            }
          >
            Shuffle and start
          </Button>
        </Bar>
      </div>
    );
  }

  const match = matchOf(engine, game);
  if (hasRoles && game.rolesSeen < setup.players) {
    const seat = game.rolesSeen;
    const next = (): void => amend({ ...value, game: { ...game, rolesSeen: seat + 1 } });
    return <RoleDeal key={seat} {...{ match, names, seat, next }} />;
  }
  return (
    <Playing
      {...{ match, game, deck, names }}
      play={(...answers) => amend({ ...value, game: withStep(game, answers) })}
      showRoles={hasRoles ? () => amend({ ...value, game: { ...game, rolesSeen: 0 } }) : undefined}
      leave={() => set({ ...value, game: undefined })}
    />
  );
}
