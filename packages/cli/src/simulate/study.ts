import { type Study, type Subject, subjectForDeck, withDeck } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { gameOf } from '@shamble/schema';
import { UsageError } from '../exit.ts';
import { loadContent } from '../load.ts';
import { checkSeating } from '../seating/check.ts';
import { seatingOf } from '../seating/options.ts';
import type { Settings, SimulateOptions } from './options.ts';

const KINDS = ['mission', 'setup', 'deck'] as const;

/** A deck on its own is played in its game's standard set-up. */
function subjectIn(path: string): Subject {
  const { content, catalog, pack } = loadContent(path, KINDS);
  if (content.kind !== 'deck') return { content, catalog, pack, seating: {} };
  const subject = subjectForDeck(content, catalog, builtInLibrary);
  if (subject) return subject;
  throw new UsageError(
    content.type === 'plain'
      ? `${path} is a plain deck, which has no rules to play by.`
      : `${path} needs a mission to be played in: shamble simulate MISSION --deck ${path}`,
  );
}

/** Reads the files of a run. */
export function studyOf(
  path: string,
  { deck, compare }: Pick<SimulateOptions, 'deck' | 'compare'>,
  settings: Settings,
): Study {
  const { bot, seed, roundCap, sweep } = settings;
  const seating = seatingOf(settings);
  if (sweep && Array.isArray(seating.survivors)) {
    throw new UsageError('--sweep picks the team, so --survivors cannot name its members.');
  }
  const swapped = deck === undefined ? undefined : loadContent(deck, ['deck']);
  const prepared = (subject: Subject): Subject => {
    checkSeating(subject);
    return swapped ? withDeck(subject, swapped.content, swapped.catalog) : subject;
  };

  const bare = { ...subjectIn(path), seating };
  const subject = prepared(bare);
  if (compare === undefined) return { subject, bot, seed, roundCap, sweep };
  const { content, catalog, pack } = loadContent(compare, KINDS);
  // Another deck takes the place of --deck; another mission gets --deck too.
  const versus =
    content.kind === 'deck'
      ? withDeck(bare, content, catalog)
      : prepared({ content, catalog, pack, seating });
  if (gameOf(versus.content) !== gameOf(subject.content)) {
    throw new UsageError(`${compare} is for another game, so the two cannot be compared.`);
  }
  return { subject, bot, seed, roundCap, sweep, versus };
}
