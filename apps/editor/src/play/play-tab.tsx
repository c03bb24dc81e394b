import { useSignalEffect } from '@preact/signals';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { StaleNote } from '../ui/stale-note.tsx';
import { stopAutoplay } from './game/autoplay.ts';
import { obstacle, playable } from './game/playable.ts';
import type { Playtest } from './game/playtest.ts';
import {
  begin,
  ensureGame,
  isOutdated,
  isUnsaved,
  mayReplace,
  playtest,
  replayOnNewText,
  setUpFault,
} from './game/session.ts';
import { usualTerms } from './game/terms.ts';
import { Controls, NewGameButton, saveGame } from './view/controls.tsx';
import { Table } from './view/table.tsx';
import './play.css';
import './setup/setup.css';

function Notes({ game }: { game: Playtest }): VNode {
  const { latest: file, stale } = playable.value;
  const { id, title } = game.subject.content;
  const isOwn = id === file?.content.id;
  const restart = (): void => {
    if (file && mayReplace()) setUpFault.value = begin(file, isOwn ? game.terms : usualTerms(file));
  };
  return (
    <>
      {stale && <StaleNote what="version to play" />}
      {setUpFault.value && (
        <p class="stale-note" role="alert">
          <span>
            <b>The text as it is now cannot be set up.</b> {setUpFault}
          </span>
        </p>
      )}
      {isOutdated.value && game.hasProgress && (
        <p class="stale-note">
          <span>
            {isOwn
              ? 'The text has changed. This game goes on under the version that it began with.'
              : `This is a game of ${title}, not of the open file.`}
          </span>
          {isOwn && (
            <button type="button" class="button small" onClick={replayOnNewText}>
              Replay its moves on the new text
            </button>
          )}
          <button type="button" class="button small" onClick={restart}>
            Start afresh
          </button>
        </p>
      )}
      {isUnsaved.value && (
        <p class="stale-note" role="alert">
          <span>This browser has no room for the game, so a reload would lose it.</span>
          <button type="button" class="button small" onClick={() => saveGame(game)}>
            Save it as a file
          </button>
        </p>
      )}
    </>
  );
}

export function PlayTab(): VNode {
  useSignalEffect(ensureGame);
  useEffect(() => stopAutoplay, []);
  const game = playtest.value;
  if (game)
    return (
      <div class="play">
        <Controls playtest={game} />
        <Notes game={game} />
        <Table playtest={game} />
      </div>
    );
  return (
    <div class="empty" role="status">
      <p>{setUpFault.value ? `The game cannot be set up. ${setUpFault.value}` : obstacle.value}</p>
      {setUpFault.value && <NewGameButton />}
    </div>
  );
}
