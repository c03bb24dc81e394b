import { isZombicide } from '@shamble/engine';
import { outcomeText, seatName } from '@shamble/render';
import { Bot } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../ui/buttons.tsx';
import type { LiveGame } from '../game/live-game.ts';
import type { Offer } from '../game/option-groups.ts';
import { Options } from './options.tsx';
import { RuleLink } from './rule-link.tsx';
import { PassTheScreen } from './secrets.tsx';

interface QuestionProps {
  readonly game: LiveGame;
  readonly offers: readonly Offer[];
  readonly afterEnding: ComponentChildren;
}

function Body({ game, offers, afterEnding }: QuestionProps): VNode | null {
  const { session } = game;
  const { match, narrator, subject, nextHolder } = session;
  const { decision, outcome } = match.state;
  if (!decision)
    return (
      outcome && (
        <div class="ending" data-result={outcome.result}>
          <h2>{outcomeText(outcome, match.engine.rules.game)}</h2>
          <p>
            In round {session.round}. <RuleLink rule={outcome.rule} catalog={subject.catalog} />
          </p>
          {afterEnding}
        </div>
      )
    );
  if (game.isAutoplaying.value)
    return (
      <>
        <h2>{session.ahead.length > 0 ? 'Playing the recording…' : 'The bot is playing…'}</h2>
        <Button onClick={() => game.halt()}>Stop and take over</Button>
      </>
    );
  if (session.isBotsTurn)
    return (
      <>
        <h2>The bot is next, as {seatName(match.engine.rules.game, decision.seat)}</h2>
        <Button icon={Bot} onClick={() => game.letBotPlay()}>
          Let it go on
        </Button>
      </>
    );
  if (nextHolder !== undefined) return <PassTheScreen game={game} seat={nextHolder} />;
  return (
    <>
      <h2>{narrator.question(decision, match.engine.view(match.state, session.viewer))}</h2>
      <Options
        game={game}
        offers={offers}
        isTurn={isZombicide(session.game) && decision.kind === 'turn'}
        onPick={(answer) => game.play(answer)}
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
      <Body {...props} key={props.game.session.stages.length} />
    </section>
  );
}
