import { ChevronLeft, ChevronRight, Footprints, Pause, Play, SkipForward } from 'lucide-preact';
import type { VNode } from 'preact';
import { Button, IconButton } from '../../ui/buttons.tsx';
import type { LiveGame } from '../game/live-game.ts';
import { Playback } from '../game/playback.ts';

/** Tells the zombies' phase as the board shows it, or offers to go through it again. */
export function PlaybackBar({ game }: { game: LiveGame }): VNode | null {
  const playback = game.playback.value;
  if (!playback)
    return !game.isAutoplaying.value && Playback.isDue(game.session) ? (
      <div class="playback idle">
        <Button small icon={Footprints} onClick={() => game.showAgain()}>
          Step through what the zombies did
        </Button>
      </div>
    ) : null;
  const { at, steps, step, isRunning } = playback;
  return (
    <section class="playback" aria-label="The zombies' phase">
      <p aria-live="polite">
        <small>
          {at.value + 1} of {steps.length}
        </small>{' '}
        {step?.text}
      </p>
      <IconButton
        icon={ChevronLeft}
        label="The step before"
        disabled={at.value === 0}
        onClick={() => playback.stepBy(-1)}
      />
      {isRunning.value ? (
        <IconButton icon={Pause} label="Hold it here" onClick={() => playback.pause()} />
      ) : (
        <IconButton icon={Play} label="Let it run" onClick={() => playback.run()} />
      )}
      <IconButton icon={ChevronRight} label="The next step" onClick={() => playback.stepBy(1)} />
      <IconButton icon={SkipForward} label="Skip to the end" onClick={() => game.halt()} />
    </section>
  );
}
