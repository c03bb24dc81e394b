import { useSignalEffect } from '@preact/signals';
import { download } from '@shamble/browser';
import { savedText } from '@shamble/schema/saved-text';
import { Dices, Download, FolderOpen } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Command, useCommands } from '../commands/command.ts';
import { CommandButton } from '../commands/command-button.tsx';
import type { DraftFile } from '../draft/draft-file.ts';
import { library } from '../draft/library.ts';
import { Button } from '../ui/buttons.tsx';
import { openDialog } from '../ui/dialog.tsx';
import { Note, StaleNote } from '../ui/note.tsx';
import { usualOptions } from './game/game-options.ts';
import { pickSave } from './game/keeping.ts';
import { Playtest } from './game/playtest.ts';
import { NewGameDialog } from './setup/new-game-dialog.tsx';
import { Controls, UnsavedNote } from './view/controls.tsx';
import { Table } from './view/table.tsx';
import './play.css';
import './setup/setup.css';

function playtestCommands(playtest: Playtest): Command[] {
  const save = (): void => {
    const session = playtest.game?.session;
    if (session) download(`${session.subject.content.id}-replay.yaml`, savedText(session.replay()));
  };
  return [
    {
      label: 'New game',
      icon: Dices,
      words: 'seed team',
      run: () => openDialog(<NewGameDialog playtest={playtest} />),
    },
    { label: 'Save the game', icon: Download, words: 'replay', run: save },
    {
      label: 'Open a saved game',
      icon: FolderOpen,
      run: () =>
        pickSave('replay', library, (replay) => playtest.mayReplace() && playtest.resume(replay)),
    },
  ];
}

function OutdatedNote({ playtest }: { playtest: Playtest }): VNode | null {
  const [current, subject] = [playtest.current.value, playtest.playable.subject.value.latest];
  if (!current || !subject || !playtest.isOutdated.value || !current.game.session.hasProgress)
    return null;
  const { id, title } = current.game.session.subject.content;
  const isOwn = id === subject.content.id;
  const restart = (): void => {
    if (playtest.mayReplace())
      playtest.fault.value = playtest.begin(
        subject,
        isOwn ? current.options : usualOptions(subject),
      );
  };
  const says = isOwn
    ? 'The text has changed. This game goes on under the version that it began with.'
    : `This is a game of ${title}, not of the open file.`;
  return (
    <Note says={says}>
      {isOwn && (
        <Button small onClick={() => playtest.replayOnNewText()}>
          Replay its moves on the new text
        </Button>
      )}
      <Button small onClick={restart}>
        Start afresh
      </Button>
    </Note>
  );
}

export function PlayTab({ file }: { file: DraftFile }): VNode {
  const playtest = file.part(Playtest);
  useSignalEffect(() => playtest.ensureGame());
  useCommands(playtest, playtestCommands);
  const [{ game, playable }, fault] = [playtest, playtest.fault.value];
  const [fresh, save, open] = playtestCommands(playtest);
  if (!game)
    return (
      <div class="empty" role="status">
        <p>{fault ? `The game cannot be set up. ${fault}` : playable.obstacle.value}</p>
        {fault && <CommandButton command={fresh} />}
      </div>
    );
  return (
    <div class="play">
      <Controls game={game}>
        <CommandButton command={fresh} />
        <CommandButton look="icon" command={save} />
        <CommandButton look="icon" command={open} />
      </Controls>
      {playable.subject.value.stale && <StaleNote file={file} what="version to play" />}
      {fault && <Note isUrgent says={`The text as it is now cannot be set up. ${fault}`} />}
      <OutdatedNote playtest={playtest} />
      <UnsavedNote file={file} save={save} />
      <Table file={file} game={game} />
    </div>
  );
}
