import type { HordeAnswer, HordeTypes, Outcome, State } from '@shamble/engine';
import type { Session } from '@shamble/play';
import { hordeNarrator } from '@shamble/render';
import { counted } from '@shamble/schema/internal';
import type { ComponentChildren } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Button, Fold, Lines } from '../kit/controls.tsx';
import { Bar } from '../kit/mount.tsx';
import { GameLog, Notices, resumeGame, useGame } from '../kit/session.tsx';
import { Battlefield, Survivors } from './board.tsx';
import { Prompt } from './prompt.tsx';
import { RoleDeal, unmasking } from './roles.tsx';
import { type HordeGame, hordeGame } from './saved.ts';
import { FollowUp, Menu } from './sheets.tsx';
import { type HordeScreen, reportsOn, type Subject } from './table.ts';

interface Props {
  game: HordeGame;
  names: readonly string[];
  onChange(game: HordeGame): void;
  leave(): void;
}

/** A report that waits for its number or card. It is saved only once it is whole. */
interface Unfinished {
  readonly report: HordeAnswer;
  readonly from: State<HordeTypes>;
  readonly table: HordeScreen;
}

const PHASES = { setup: 'set-up turn', survivor: "survivor's turn", horde: "the Horde's turn" };

function ending({ result, winners }: Outcome): string {
  if (result === 'won') return 'The Horde is beaten.';
  return winners ? 'The Lich wins.' : 'The Horde wins.';
}

export function Playing({ game, names, onChange, leave }: Props): ComponentChildren {
  const [subject, setSubject] = useState<Subject>();
  const [unfinished, setUnfinished] = useState<Unfinished>();
  const { setup, deck, rolesSeen } = game;
  const compiled = useMemo(() => hordeGame(setup, deck), [setup, deck]);
  const { engine } = compiled;
  const isFollowUp = (at: State<HordeTypes>): boolean =>
    engine.options(at).some(({ kind }) => kind === 'cancel');
  const { session, notices, latest, play, undo } = useGame(
    game.recording,
    (): Session<HordeTypes> => resumeGame(compiled, hordeNarrator(names), game.recording),
    (recording) => onChange({ ...game, recording }),
    (at) => !isFollowUp(at),
  );
  const { match, narrator } = session;
  const { state } = match;
  const hasRoles = setup.modes.includes('secret-lich');
  if (hasRoles && rolesSeen < setup.players) {
    const next = (): void => onChange({ ...game, rolesSeen: rolesSeen + 1 });
    return <RoleDeal key={rolesSeen} {...{ match, names, next }} seat={rolesSeen} />;
  }

  const tableOf = (at: State<HordeTypes>): HordeScreen | undefined =>
    at.decision
      ? {
          decision: at.decision,
          view: engine.view(at, 'onlooker'),
          options: engine.options(at),
          narrator,
          names,
          deck,
        }
      : undefined;
  const table = tableOf(state);
  const view = engine.view(state, 'onlooker');
  const options = table?.options ?? [];
  const isPause = options[0]?.kind === 'done';
  const usual = options.find(({ kind }) => kind === 'done' || kind === 'random');

  const close = (): void => {
    setSubject(undefined);
    setUnfinished(undefined);
  };
  const choose = (report: HordeAnswer): void => {
    const trial = engine.clone(state);
    engine.apply(trial, report);
    const next = tableOf(trial);
    // Bandages come several at a time, so their menu stays open.
    if (report.kind !== 'bandage') close();
    if (next && isFollowUp(trial)) setUnfinished({ report, from: state, table: next });
    else play(report);
  };
  const open = (about: Subject): void =>
    setSubject(isPause && reportsOn(about, options).length > 0 ? about : undefined);
  const canDamage = options.some(({ kind }) => kind === 'damage-horde');

  return (
    <div class="screen">
      <Notices notices={notices} />
      <button
        type="button"
        class={view.phase === 'horde' ? 'row horde current' : 'row horde'}
        onClick={() => open({ on: 'horde' })}
      >
        <span>
          The Horde{' '}
          <small>
            Round {view.round}, {PHASES[view.phase]}. Reveals {counted(view.reveals, 'card')}.
            {view.hand.length > 0 && ` In hand: ${view.hand.join(', ')}.`}
          </small>
        </span>
        <span>
          <span class="figure">{view.library}</span> <small>cards</small>
        </span>
      </button>
      <Survivors {...{ view, names, open }} />
      <div aria-live="polite" class="stack">
        {table && <Prompt {...{ table, choose }} />}
        {state.outcome && <h2 class="figure">{ending(state.outcome)}</h2>}
        {state.outcome && hasRoles && <p>{unmasking(match, names)}</p>}
      </div>
      <Battlefield {...{ view, options, open }} report={choose} />
      <div aria-live="polite" class="latest">
        <Lines lines={latest} />
      </div>
      <Fold title="The game so far">
        {hasRoles && (
          <Button onClick={() => onChange({ ...game, rolesSeen: 0 })}>
            Pass the roles round again
          </Button>
        )}
        <Button onClick={leave}>Leave this game</Button>
        <GameLog session={session} />
      </Fold>
      <Bar undo={undo}>
        {canDamage && table?.decision.kind === 'turn' && (
          <Button onClick={() => choose({ kind: 'damage-horde' })}>Hit Horde</Button>
        )}
        {table && usual && (
          <Button primary onClick={() => choose(usual)}>
            {narrator.option(usual, table.decision, view)}
          </Button>
        )}
        {state.outcome && (
          <Button primary onClick={leave}>
            New game
          </Button>
        )}
      </Bar>
      {table && subject && <Menu {...{ table, subject, choose, close }} />}
      {unfinished?.from === state && (
        <FollowUp
          table={unfinished.table}
          close={close}
          choose={(answer) => {
            close();
            play(unfinished.report, answer);
          }}
        />
      )}
    </div>
  );
}
