import type { Subject } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { template } from '@shamble/packs/templates';
import { catalogFor, readContent } from '@shamble/schema';
import { Playtest } from './playtest.ts';
import { type Position, USUAL_POSITION } from './terms.ts';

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
): Playtest {
  const position = {
    ...USUAL_POSITION,
    team: [{ survivor: 'amy', at, cards: ['fire-axe'] }],
    ...more,
  };
  return Playtest.start(subject, { seed: '1', seating: { survivors: 1 }, botSeats: [], position });
}
