import type { Answer } from '@shamble/engine';
import type { Path } from '@shamble/schema';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { isAutoplaying, letBotPlay } from '../game/autoplay.ts';
import { type Offer, offerOf } from '../game/option-groups.ts';
import { settledReport } from '../game/playable.ts';
import type { Playtest } from '../game/playtest.ts';
import { Dice, diceOf } from './dice.tsx';
import { GameBoard } from './game-board.tsx';
import { Log } from './log.tsx';
import { Panels } from './panels.tsx';
import { Question } from './question.tsx';
import { RuleLink } from './rule-link.tsx';
import { sceneAt } from './scene-at.ts';
import { isCurtained, Roles, viewerOf } from './secrets.tsx';
import { Survivors } from './survivors.tsx';

/** The narrator's panels that the board and the survivors' cards do not already show. */
const STORY_PANELS = /^(Set-up|Round \d+|Goals)$/;

function offersOf({ match: { engine, state }, narrator }: Playtest): Offer[] {
  const { decision } = state;
  if (!decision) return [];
  const view = engine.view(state, engine.rules.game === 'zombi' ? decision.seat : 'onlooker');
  return engine
    .options(state)
    .map((answer) => offerOf(answer, narrator.option(answer, decision, view)));
}

/** The text may have changed since the game began, so a rule is found again by its title. */
function pathOfRule({ subject }: Playtest, index: number): Path | undefined {
  const [played, open] = [subject.content, settledReport.value.content];
  if (played.kind !== 'mission' || open?.kind !== 'mission') return undefined;
  const title = played['special-rules'][index]?.title;
  const rules = open['special-rules'];
  const at =
    rules[index]?.title === title ? index : rules.findIndex((rule) => rule.title === title);
  return at < 0 ? undefined : ['special-rules', at];
}

function Footnotes({ playtest: { match, subject } }: { playtest: Playtest }): VNode {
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

function Objection({ playtest }: { playtest: Playtest }): VNode | null {
  const objection = playtest.objection.value;
  if (!objection) return null;
  const { reason, rule } = objection;
  return (
    <p class="objection" role="alert" data-fault={rule === undefined}>
      <b>{rule === undefined ? 'The game cannot go on this way.' : 'Not allowed.'}</b> {reason}{' '}
      {rule !== undefined && <RuleLink rule={rule} catalog={playtest.subject.catalog} />}
    </p>
  );
}

/** A game as it stands: the board or the cards in play, the question, and the log. */
export function Table({ playtest }: { playtest: Playtest }): VNode {
  const { match, narrator, game, subject } = playtest;
  const stages = playtest.stages.value;
  const viewer = viewerOf(playtest);
  const isAsking = !isAutoplaying.value && !playtest.isBotsTurn && !isCurtained(playtest);
  const offers = useMemo(() => (isAsking ? offersOf(playtest) : []), [match.state, isAsking]);
  const scene = useMemo(() => sceneAt(game, match.state), [match.state]);
  const panels = narrator.panels(match.engine.view(match.state, viewer));
  const dice = stages
    .at(-1)
    ?.events.map(diceOf)
    .findLast((roll) => roll.length > 0);
  const onPick = (answer: Answer): void => {
    if (playtest.play(answer)) letBotPlay(playtest);
  };
  const overlays = (
    <div class="on-stage">
      {dice && <Dice key={stages.length} dice={dice} />}
      <Objection playtest={playtest} />
    </div>
  );
  return (
    <div class="table" data-board={scene !== undefined}>
      {scene ? (
        <GameBoard scene={scene} offers={offers} onPick={onPick}>
          {overlays}
        </GameBoard>
      ) : (
        <section class="stage padded card-table" aria-label="Cards and dice in play">
          {overlays}
          <Roles playtest={playtest} />
          <Panels panels={panels} />
        </section>
      )}
      {scene && (
        <div class="story">
          <Panels panels={panels.filter(({ title }) => STORY_PANELS.test(title))} />
        </div>
      )}
      <aside class="inspector" aria-label="The game">
        <Question playtest={playtest} offers={offers} onPick={onPick} />
        {scene && <Survivors scene={scene} />}
        <Footnotes playtest={playtest} />
      </aside>
      <Log
        stages={stages}
        engine={match.engine}
        narrator={narrator}
        catalog={subject.catalog}
        viewer={viewer}
        pathOfRule={(index) => pathOfRule(playtest, index)}
      />
    </div>
  );
}
