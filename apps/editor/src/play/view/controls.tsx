import { ContentError } from '@shamble/engine';
import { decodeText } from '@shamble/schema';
import { Dices, Download, FolderOpen, Pause, Play, StepBack, StepForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { download } from '../../transfer/download.ts';
import { Button, IconButton } from '../../ui/buttons.tsx';
import { openDialog } from '../../ui/dialog.tsx';
import { notify } from '../../ui/notices.tsx';
import { isAutoplaying, letBotPlay, type Span, stopAutoplay, watch } from '../game/autoplay.ts';
import { orFault } from '../game/playable.ts';
import type { Playtest } from '../game/playtest.ts';
import { fromReplayText, replayText } from '../game/saved-game.ts';
import { mayReplace, seatReopened } from '../game/session.ts';
import { NewGameDialog } from '../setup/new-game-dialog.tsx';

const SPANS: readonly (readonly [Span, string])[] = [
  ['decision', 'One move'],
  ['turn', 'Turn'],
  ['round', 'Round'],
  ['game', 'To the end'],
];

export function saveGame(playtest: Playtest): void {
  download(`${playtest.subject.content.id}-replay.yaml`, replayText(playtest));
}

function pickSavedGame(): void {
  const input = Object.assign(document.createElement('input'), { type: 'file' });
  input.addEventListener('change', async () => {
    const file = input.files?.[0];
    if (!file) return;
    const { text } = decodeText(new Uint8Array(await file.arrayBuffer()));
    const opened = orFault(() => fromReplayText(text));
    if (opened instanceof ContentError)
      notify(`${file.name} cannot be opened. ${opened.message}`, 'warning');
    else if (mayReplace()) seatReopened(opened);
  });
  input.click();
}

export function NewGameButton({ primary = false }: { primary?: boolean }): VNode {
  return (
    <Button icon={Dices} primary={primary} onClick={() => openDialog(<NewGameDialog />)}>
      New game
    </Button>
  );
}

function Timeline({ playtest }: { playtest: Playtest }): VNode {
  const played = playtest.stages.value.length - 1;
  const ahead = playtest.ahead.value.length;
  const byHand = (wind: () => void): void => {
    stopAutoplay();
    wind();
  };
  return (
    <div class="timeline">
      <IconButton
        icon={StepBack}
        label="Take back"
        disabled={played === 0}
        onClick={() => byHand(() => playtest.takeBack())}
      />
      {isAutoplaying.value ? (
        <IconButton icon={Pause} label="Pause" onClick={stopAutoplay} />
      ) : (
        <IconButton
          icon={Play}
          label="Watch from here"
          disabled={ahead === 0}
          onClick={() => watch(playtest)}
        />
      )}
      <IconButton
        icon={StepForward}
        label="Step forward"
        disabled={ahead === 0}
        onClick={() => byHand(() => playtest.stepForward())}
      />
      <input
        type="range"
        aria-label="Moves played"
        max={played + ahead}
        value={played}
        disabled={played + ahead === 0}
        onInput={({ currentTarget }) => byHand(() => playtest.windTo(currentTarget.valueAsNumber))}
      />
    </div>
  );
}

export function Controls({ playtest }: { playtest: Playtest }): VNode {
  const isOver = playtest.stages.value.at(-1)?.state.decision === null;
  return (
    <div class="game-controls">
      <NewGameButton />
      <IconButton icon={Download} label="Save the game" onClick={() => saveGame(playtest)} />
      <IconButton icon={FolderOpen} label="Open a saved game" onClick={pickSavedGame} />
      <Timeline playtest={playtest} />
      <fieldset class="bot-spans" aria-label="Let the bot play">
        <small aria-hidden="true">Let the bot play</small>
        {SPANS.map(([span, label]) => (
          <button
            key={span}
            type="button"
            class="button small"
            disabled={isOver}
            onClick={() => letBotPlay(playtest, span)}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
