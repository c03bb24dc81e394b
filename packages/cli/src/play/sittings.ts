import { randomInt } from 'node:crypto';
import {
  compileGame,
  type Game,
  Match,
  openReplay,
  type Sitting,
  type Subject,
} from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { ContentError, type Replay } from '@shamble/schema';
import { UsageError } from '../exit.ts';
import type { Loaded } from '../load.ts';
import { checkSeating } from '../seating/check.ts';
import { SEATING_FLAGS, seatingOf } from '../seating/options.ts';
import { note } from '../terminal.ts';
import type { PlayOptions } from './options.ts';
import { divergenceText } from './retelling.ts';

const SEEDS = 1_000_000;

export const randomSeed = (): string => String(randomInt(SEEDS));

function setUp(subject: Subject, seed: string): { game: Game; match: Match } {
  try {
    const game = compileGame(subject.content, subject.catalog, subject.seating);
    return { game, match: new Match(game.engine, seed) };
  } catch (error) {
    const areFlagsAtFault = Object.keys(subject.seating).length > 0;
    if (error instanceof ContentError && areFlagsAtFault) throw new UsageError(error.message);
    throw error;
  }
}

export function startSitting(
  { content, catalog, pack }: Loaded<'mission' | 'setup'>,
  options: PlayOptions,
): Sitting {
  const subject = { content, catalog, pack, seating: seatingOf(options) };
  checkSeating(subject);
  return { subject, ...setUp(subject, options.seed ?? randomSeed()) };
}

/** A game that no longer goes as it was saved is taken up from the last round that does. */
export function resumeSitting(
  replay: Replay,
  options: PlayOptions,
): Sitting & { isWhole: boolean } {
  const flag = (['seed', ...SEATING_FLAGS] as const).find((name) => name in options);
  if (flag) throw new UsageError(`--${flag} cannot be changed in a saved game.`);
  const { sitting, changes, divergence } = openReplay(replay, builtInLibrary);
  for (const change of changes) note(change);
  if (divergence) note(divergenceText(divergence));
  if (!sitting || divergence?.round === 0) {
    throw new ContentError('This game cannot be taken up. `shamble replay` still retells it.');
  }
  if (divergence) note('Play goes on from the start of that round. The file stays as it is.');
  return { ...sitting, isWhole: !divergence };
}
