import { games } from '@shamble/engine';
import type { GameSession } from '@shamble/play';
import type { Path } from '@shamble/schema';
import type { ComponentChildren, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { DraftFile } from '../../draft/draft-file.ts';
import type { LiveGame } from '../game/live-game.ts';
import { type Offer, offerOf } from '../game/option-groups.ts';
import { Dice, diceOf } from './dice.tsx';
import { GameBoard } from './game-board.tsx';
import { Log } from './log.tsx';
import { Panels } from './panels.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import { Question } from './question.tsx';
import { RuleLink } from './rule-link.tsx';
import { sceneAt } from './scene-at.ts';
import { Roles } from './secrets.tsx';
import { Survivors } from './survivors.tsx';

/** The narrator's panels that the board and the survivors' cards do not already show. */
const STORY_PANELS = /^(Set-up|Round \d+|Goals)$/;

function offersOf({ match: { engine, state }, narrator }: GameSession): Offer[] {
  const { decision } = state;
  if (!decision) return [];
  const { hasHiddenHands } = games[engine.rules.game];
  const view = engine.view(state, hasHiddenHands ? decision.seat : 'onlooker');
  return engine
    .options(state)
    .map((answer) =>
      offerOf(answer, narrator.option(answer, decision, view), engine.isWasteful(state, answer)),
    );
}

/** The text may have changed since the game began, so a rule is found again by its title. */
function pathOfRule(file: DraftFile, { subject }: GameSession, index: number): Path | undefined {
  const [played, open] = [subject.content, file.report.peek().content];
  if (played.kind !== 'mission' || open?.kind !== 'mission') return undefined;
  const title = played['special-rules'][index]?.title;
  const rules = open['special-rules'];
  const at =
    rules[index]?.title === title ? index : rules.findIndex((rule) => rule.title === title);
  return at < 0 ? undefined : ['special-rules', at];
}

function Footnotes({ session: { match, subject } }: { session: GameSession }): VNode {
  const { unenforced } = match.engine.rules;
  const standIns = [...subject.catalog.decks.values()]
    .filter(({ provenance }) => provenance?.source === 'stand-in')
    .map(({ title }) => title);
  return (
    <div class="hint">
      <p>Seed {match.seed}.</p>
      {unenforced.length > 0 && <p>Not enforced, so yours to apply: {unenforced.join(', ')}.</p>}
      {standIns.length > 0 && <p>Our stand-ins for the printed decks: {standIns.join('; ')}.</p>}
    </div>
  );
}

function WhyNot({ game }: { game: LiveGame }): VNode | null {
  const stop = game.stop.value;
  if (!stop) return null;
  const { reason, rule } = stop;
  return (
    <p class="warning-box" role="alert" data-fault={rule === undefined}>
      <b>{rule === undefined ? 'The game cannot go on this way.' : 'Not allowed.'}</b> {reason}{' '}
      {rule !== undefined && <RuleLink rule={rule} catalog={game.session.subject.catalog} />}
    </p>
  );
}

interface TableProps {
  readonly file: DraftFile;
  readonly game: LiveGame;
  /** What can be done once the game is over. */
  readonly afterEnding?: ComponentChildren;
}

/** A game as it stands: the board or the cards in play, the question, and the log. */
export function Table({ file, game, afterEnding }: TableProps): VNode {
  const { session } = game;
  const { match, narrator, subject, stages, viewer } = session;
  const step = game.playback.value?.step;
  const state = step?.state ?? match.state;
  const isAsking =
    !game.isAutoplaying.value && !session.isBotsTurn && session.nextHolder === undefined;
  const offers = useMemo(() => (isAsking ? offersOf(session) : []), [match.state, isAsking]);
  const scene = useMemo(() => sceneAt(session.game, state), [state]);
  const panels = narrator.panels(match.engine.view(match.state, viewer));
  const events = stages.at(-1)?.events.slice(0, step ? step.event + 1 : undefined) ?? [];
  const dice = events.map(diceOf).findLast((roll) => roll.length > 0);
  const overlays = (
    <div class="on-stage">
      {dice && <Dice key={stages.length} dice={dice} />}
      <WhyNot game={game} />
    </div>
  );
  return (
    <div class="table" data-board={scene !== undefined}>
      {scene ? (
        <GameBoard game={game} scene={scene} offers={offers} happening={step && events.at(-1)}>
          {overlays}
          <PlaybackBar game={game} />
        </GameBoard>
      ) : (
        <section class="stage padded card-table" aria-label="Cards and dice in play">
          {overlays}
          <Roles game={game} />
          <Panels panels={panels} />
        </section>
      )}
      {scene && (
        <div class="story">
          <Panels panels={panels.filter(({ title }) => STORY_PANELS.test(title))} />
        </div>
      )}
      <aside class="inspector" aria-label="The game">
        <Question game={game} offers={offers} afterEnding={afterEnding} />
        {scene && <Survivors scene={scene} />}
        <Footnotes session={session} />
      </aside>
      <Log
        file={file}
        stages={[...stages.slice(0, -1), { state, events }]}
        engine={match.engine}
        narrator={narrator}
        catalog={subject.catalog}
        viewer={viewer}
        before={session.earlierLog}
        after={session.abandonedLog}
        pathOfRule={(index) => pathOfRule(file, session, index)}
      />
    </div>
  );
}
