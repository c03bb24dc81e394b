import type { Span } from '@shamble/play';
import { Bot, Pause, Play, Redo2, StepBack, StepForward, Undo2 } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { type Command, useCommands } from '../../commands/command.ts';
import { CommandButton } from '../../commands/command-button.tsx';
import type { DraftFile } from '../../draft/draft-file.ts';
import { IconButton } from '../../ui/buttons.tsx';
import { Note } from '../../ui/note.tsx';
import type { LiveGame } from '../game/live-game.ts';

const SPANS: readonly (readonly [Span, string])[] = [
  ['decision', 'One move'],
  ['turn', 'Turn'],
  ['round', 'Round'],
  ['game', 'To the end'],
];

/** While a game is on the screen, Undo and Redo are about its moves. */
function gameCommands(game: LiveGame): Command[] {
  return [
    {
      label: 'Undo',
      icon: Undo2,
      keys: ['Ctrl+Z'],
      words: 'take back move',
      isAvailable: () => game.session.stages.length > 1,
      run: () => game.takeBack(),
    },
    {
      label: 'Redo',
      icon: Redo2,
      keys: ['Ctrl+Shift+Z', 'Ctrl+Y'],
      words: 'step forward move',
      isAvailable: () => game.session.ahead.length > 0,
      run: () => game.stepForward(),
    },
    ...SPANS.map(([span, name]) => ({
      label: `Let the bot play: ${name}`,
      icon: Bot,
      isAvailable: () => game.session.match.state.decision !== null,
      run: () => game.letBotPlay(span),
    })),
  ];
}

export function UnsavedNote({
  file,
  save,
}: {
  file: DraftFile;
  save: Command | undefined;
}): VNode | null {
  const failure = file.draft.autosave.work.failure.value;
  if (!failure) return null;
  return (
    <Note isUrgent says={`The game is not saved, so closing this tab would lose it. ${failure}`}>
      <CommandButton command={save} />
    </Note>
  );
}

function Timeline({ game }: { game: LiveGame }): VNode {
  const [played, ahead] = [game.session.stages.length - 1, game.session.ahead.length];
  return (
    <div class="timeline">
      <IconButton
        icon={StepBack}
        label="Take back"
        disabled={played === 0}
        onClick={() => game.takeBack()}
      />
      {game.isAutoplaying.value ? (
        <IconButton icon={Pause} label="Pause" onClick={() => game.halt()} />
      ) : (
        <IconButton
          icon={Play}
          label="Watch from here"
          disabled={ahead === 0}
          onClick={() => game.watch()}
        />
      )}
      <IconButton
        icon={StepForward}
        label="Step forward"
        disabled={ahead === 0}
        onClick={() => game.stepForward()}
      />
      <input
        type="range"
        aria-label="Moves played"
        max={played + ahead}
        value={played}
        disabled={played + ahead === 0}
        onInput={({ currentTarget }) => game.windTo(currentTarget.valueAsNumber)}
      />
    </div>
  );
}

/** `children` are the buttons that start, save and open what is being played. */
export function Controls({
  game,
  children,
}: {
  game: LiveGame;
  children: ComponentChildren;
}): VNode {
  useCommands(game, gameCommands);
  useEffect(() => () => game.halt(), [game]);
  return (
    <div class="game-controls">
      {children}
      <Timeline game={game} />
      <fieldset class="bot-spans" aria-label="Let the bot play">
        <small aria-hidden="true">Let the bot play</small>
        {SPANS.map(([span, label]) => (
          <button
            key={span}
            type="button"
            class="button small"
            disabled={game.session.match.state.decision === null}
            onClick={() => game.letBotPlay(span)}
          >
            {label}
          </button>
        ))}
      </fieldset>
    </div>
  );
}
