import { useSignal } from '@preact/signals';
import type { Seat, Subject } from '@shamble/engine';
import { games } from '@shamble/engine';
import { seatName } from '@shamble/render';
import { Shuffle } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../ui/buttons.tsx';
import { closeDialog, Dialog } from '../../ui/dialog.tsx';
import { labelFor } from '../../ui/wording.ts';
import { freshSeed, type GameOptions, usualOptions } from '../game/game-options.ts';
import type { Playtest } from '../game/playtest.ts';
import { Seed, Ticks } from './inputs.tsx';
import { PositionForm } from './position-form.tsx';
import { SeatingForm } from './seating-form.tsx';

/** In a mission the bot plays when it is asked to, so only the other games seat it. */
function seatsOf({ content }: Subject, { seating }: GameOptions): [Seat, string][] {
  if (content.kind === 'mission') return [];
  const length = (seating.players ?? content.players) + games[content.game].opponents;
  return Array.from({ length }, (_, seat) => [seat, labelFor(seatName(content.game, seat))]);
}

function OptionsForm({ playtest, file }: { playtest: Playtest; file: Subject }): VNode {
  const { content, catalog } = file;
  const current = playtest.current.value;
  const old = current?.game.session;
  const options = useSignal(
    current && old?.subject.content.id === content.id ? current.options : usualOptions(file),
  );
  const fault = useSignal<string | undefined>(undefined);
  const change = (part: Partial<GameOptions>): void => {
    options.value = { ...options.value, ...part };
    fault.value = undefined;
  };
  const start = (): void => {
    fault.value = playtest.begin(file, options.value);
    if (fault.value === undefined) closeDialog();
  };
  const { seed, seating, botSeats, position } = options.value;
  return (
    <>
      <div class="settings">
        <SeatingForm
          playable={playtest.playable}
          subject={file}
          seating={seating}
          onChange={(changed) => change({ seating: changed })}
        />
        <Seed value={seed} onChange={(changed) => change({ seed: changed })} />
        <IconButton
          icon={Shuffle}
          label="Another seed"
          onClick={() => change({ seed: freshSeed() })}
        />
        <Ticks
          legend="The bot plays for"
          choices={seatsOf(file, options.value)}
          ticked={botSeats}
          onChange={(ticked) => change({ botSeats: ticked })}
        />
      </div>
      <p class="hint">The same seed and the same moves always bring the same cards and dice.</p>
      {content.kind === 'mission' && (
        <>
          <h3>Start from a chosen state</h3>
          <p class="hint">To try a later part of the mission at once. The file does not change.</p>
          <PositionForm
            mission={content}
            catalog={catalog}
            position={position}
            onChange={(changed) => change({ position: changed })}
          />
        </>
      )}
      {fault.value && (
        <p class="warning-box" role="alert">
          <b>That game cannot be set up.</b> {fault.value}
        </p>
      )}
      <div class="row">
        <Button primary onClick={start}>
          Start
        </Button>
        {old?.hasProgress && !old.match.state.outcome && (
          <b>
            This replaces the game in progress, in round {old.round}. To keep that, save it first.
          </b>
        )}
      </div>
    </>
  );
}

export function NewGameDialog({ playtest }: { playtest: Playtest }): VNode {
  const { subject, obstacle } = playtest.playable;
  const file = subject.value.latest;
  return (
    <Dialog title="New game">
      {file ? <OptionsForm playtest={playtest} file={file} /> : <p>{obstacle}</p>}
    </Dialog>
  );
}
