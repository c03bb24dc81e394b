import type { Subject } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { template } from '@shamble/packs/templates';
import { GameSession } from '@shamble/play';
import { catalogFor, readContent } from '@shamble/schema';
import { type Position, subjectOn, USUAL_POSITION } from './game-options.ts';
import { LiveGame } from './live-game.ts';

/** The two-tile mission that the editor starts from, with more special rules at its end. */
export function smallMission(moreRules = ''): Subject {
  const { content, problems } = readContent(
    template('mission', { id: 'small', title: 'Small' }) + moreRules,
  );
  if (content?.kind !== 'mission') throw new Error(problems[0]?.message);
  return { content, catalog: catalogFor(builtInLibrary, content.uses), seating: {} };
}

export function amyAt(
  at: string,
  more: Partial<Position> = {},
  subject = smallMission(),
): LiveGame {
  const position = {
    ...USUAL_POSITION,
    team: [{ survivor: 'amy', at, cards: ['fire-axe'] }],
    ...more,
  };
  const options = { seed: '1', seating: { survivors: 1 }, botSeats: [], position };
  return new LiveGame(GameSession.start(subjectOn(subject, options), options.seed));
}
