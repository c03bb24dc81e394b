import type { Answer, Outcome } from '@shamble/engine';
import { isZombicide } from '@shamble/engine';
import { outcomeText, seatName } from '@shamble/render';
import { Bot } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/buttons.tsx';
import { isAutoplaying, letBotPlay, stopAutoplay } from '../game/autoplay.ts';
import type { Offer } from '../game/option-groups.ts';
import type { Playtest } from '../game/playtest.ts';
import { Options } from './options.tsx';
import { RuleLink } from './rule-link.tsx';
import { Curtain, isCurtained, viewerOf } from './secrets.tsx';

interface QuestionProps {
  readonly playtest: Playtest;
  readonly offers: readonly Offer[];
  readonly onPick: (answer: Answer) => void;
}

function Ending({ playtest, outcome }: { playtest: Playtest; outcome: Outcome }): VNode {
  return (
    <div class="ending" data-result={outcome.result}>
      <h2>{outcomeText(outcome, playtest.match.engine.rules.game)}</h2>
      <p>
        In round {playtest.round}.{' '}
        <RuleLink rule={outcome.rule} catalog={playtest.subject.catalog} />
      </p>
    </div>
  );
}

function Body({ playtest, offers, onPick }: QuestionProps): VNode | null {
  const { match, narrator, game } = playtest;
  const { decision, outcome } = match.state;
  if (!decision) return outcome && <Ending playtest={playtest} outcome={outcome} />;
  if (isAutoplaying.value)
    return (
      <>
        <h2>
          {playtest.ahead.value.length > 0 ? 'Playing the recording…' : 'The bot is playing…'}
        </h2>
        <Button onClick={stopAutoplay}>Stop and take over</Button>
      </>
    );
  if (playtest.isBotsTurn)
    return (
      <>
        <h2>The bot is next, as {seatName(match.engine.rules.game, decision.seat)}</h2>
        <Button icon={Bot} onClick={() => letBotPlay(playtest)}>
          Let it go on
        </Button>
      </>
    );
  if (isCurtained(playtest)) return <Curtain playtest={playtest} seat={decision.seat} />;
  return (
    <>
      <h2>{narrator.question(decision, match.engine.view(match.state, viewerOf(playtest)))}</h2>
      <Options
        offers={offers}
        isTurn={isZombicide(game) && decision.kind === 'turn'}
        onPick={onPick}
      />
    </>
  );
}

/** What the game asks now, or how it ended. */
export function Question(props: QuestionProps): VNode {
  const section = useRef<HTMLElement>(null);
  const hadFocus = section.current?.contains(document.activeElement);
  // The pressed button goes with its question, and the keyboard would have to start from the top.
  useLayoutEffect(() => {
    if (hadFocus && !section.current?.contains(document.activeElement))
      section.current?.focus({ preventScroll: true });
  });
  return (
    <section class="question" aria-label="Your move" tabIndex={-1} ref={section}>
      <Body {...props} key={props.playtest.stages.value.length} />
    </section>
  );
}
