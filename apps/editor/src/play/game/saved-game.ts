// A game as text: a replay file for people, and a copy of it that outlasts the page.
import { type Answer, ContentError, openReplay, recordReplay } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { type Replay, readContent } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { Playtest } from './playtest.ts';
import { type Terms, USUAL_POSITION } from './terms.ts';

export interface Reopened {
  readonly playtest: Playtest;
  /** Sentences on how it differs from what was recorded. */
  readonly warnings: readonly string[];
}

interface Snapshot {
  readonly replay: Replay;
  readonly terms: Terms;
  readonly ahead: readonly Answer[];
}

export function replayText({ match, subject, narrator }: Playtest): string {
  return savedText(recordReplay(match, subject, builtInLibrary, (event) => narrator.event(event)));
}

export function snapshotText({ match, subject, terms, ahead }: Playtest): string {
  const replay = recordReplay(match, subject, builtInLibrary, () => undefined);
  return JSON.stringify({ replay, terms, ahead: ahead.peek() } satisfies Snapshot);
}

function reopen({ replay, terms, ahead }: Snapshot): Reopened {
  const { sitting, changes, divergence } = openReplay(replay, builtInLibrary);
  if (!sitting) throw new ContentError(divergence?.reason ?? 'Its game cannot be set up.');
  if (!divergence) return { playtest: new Playtest(sitting, terms, ahead), warnings: changes };
  const cut = `From round ${divergence.round} on, the game no longer goes as recorded, so it stops there. ${divergence.reason}`;
  return { playtest: new Playtest(sitting, terms), warnings: [...changes, cut] };
}

/** Throws a `ContentError` that says what is wrong with it, as do those below. */
export function fromReplay(replay: Replay): Reopened {
  const { seed, seating } = replay;
  const terms = { seed, seating, botSeats: [], position: USUAL_POSITION };
  return reopen({ replay, terms, ahead: [] });
}

export function fromReplayText(text: string): Reopened {
  const { content, problems } = readContent(text);
  if (content?.kind === 'replay') return fromReplay(content);
  throw new ContentError(
    content ? `It is a ${content.kind} file, not a saved game.` : (problems[0]?.message ?? ''),
  );
}

export function fromSnapshotText(text: string): Reopened {
  return reopen(JSON.parse(text));
}
