import type { DiceAnswer, DiceTypes, DiceWorld, Outcome } from '@shamble/engine';
import type { Session } from '@shamble/play';
import { diceNarrator, playerAt } from '@shamble/render';
import type { DiceSetup, Recording } from '@shamble/schema';
import { counted } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { Button, Fold, Lines, StandIn } from '../kit/controls.tsx';
import { Bar } from '../kit/mount.tsx';
import { GameLog, Notices, resumeGame, useGame } from '../kit/session.tsx';
import { Die } from './die.tsx';
import { diceGame } from './saved.ts';

interface Props {
  setup: DiceSetup;
  names: readonly string[];
  game: Recording;
  save(game: Recording): void;
  leave(): void;
}

function standing({ players, winner }: DiceWorld, seat: number): string {
  const player = players[seat];
  if (player?.status === 'safe') return seat === winner ? 'The winner' : 'Safe';
  if (player?.status !== 'running') return 'Dead';
  const clock = player.turnsLeft === null ? '' : `, ${counted(player.turnsLeft, 'turn')} left`;
  return `Graveyard ${player.graveyard}${clock}`;
}

function ending({ winner }: DiceWorld, { result }: Outcome, names: readonly string[]): string {
  return result === 'won' && winner !== null
    ? `${playerAt(names, winner)} wins.`
    : 'The zombies win.';
}

export function Playing({ setup, names, game, save, leave }: Props): ComponentChildren {
  const open = (): Session<DiceTypes> => resumeGame(diceGame(setup), diceNarrator(names), game);
  const { session, notices, latest, play, undo } = useGame(game, open, save);
  const { match, narrator } = session;
  const { world, decision, outcome } = match.state;
  const options = match.engine.options(match.state);
  const passes = options.filter((option) => option.kind === 'pass');
  const places = passes.filter(({ dice }) => dice === 1);
  const [usual, ...others] = options.filter(({ kind }) => kind !== 'pass');
  const rolls = match.moves.filter(({ answer }) => answer.kind === 'roll').length;
  const choice = (answer: DiceAnswer, primary = false): ComponentChildren =>
    decision && (
      <Button primary={primary} onClick={() => play(answer)}>
        {narrator.option(answer, decision, world)}
      </Button>
    );

  return (
    <div class="screen">
      <Notices notices={notices} />
      <div class="columns mobs">
        {world.players.map(({ mob, status }, seat) => (
          <div key={seat} class={seat === decision?.seat ? 'panel row current' : 'panel row'}>
            <span>
              <strong>{playerAt(names, seat)}</strong> <small>{standing(world, seat)}</small>
            </span>
            {status === 'running' && (
              <span class="figure">
                <span class="sr-only">Mob </span>
                {mob}
              </span>
            )}
          </div>
        ))}
      </div>
      <div class="row">
        <small>Round {world.round}</small>
        <strong>Q-zone: {counted(world.qZone, 'die', 'dice')}</strong>
      </div>
      <div class="tray" key={rolls}>
        {world.lastRoll.toSorted().map((face, place) => (
          <Die key={place} face={face} />
        ))}
      </div>
      <div aria-live="polite">
        <Lines lines={latest} />
      </div>
      <Fold title="The game so far">
        <GameLog session={session} />
        <StandIn of={setup.provenance} />
        <Button onClick={leave}>Leave this game</Button>
      </Fold>
      <Bar undo={undo}>
        <h2 aria-live="polite">
          {decision && narrator.question(decision, world)}
          {outcome && ending(world, outcome, names)}
        </h2>
        {places.length > 0 && (
          <div class="columns passes">
            {places.map((one) => {
              const place = one.to === 'q-zone' ? 'Q-zone' : playerAt(names, one.to);
              return (
                <div key={one.to}>
                  <Button onClick={() => play(one)}>1 to {place}</Button>
                  {world.wandering > 1 && (
                    <button
                      type="button"
                      aria-label={`All to ${place}`}
                      onClick={() => play({ ...one, dice: world.wandering })}
                    >
                      All
                    </button>
                  )}
                </div>
              );
            })}
          </div>
        )}
        {others.length > 0 && <div class="stack">{others.map((answer) => choice(answer))}</div>}
        {usual && choice(usual, true)}
        {outcome && (
          <Button primary onClick={leave}>
            New game
          </Button>
        )}
      </Bar>
    </div>
  );
}
