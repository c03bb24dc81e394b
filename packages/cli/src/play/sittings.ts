import { randomInt } from 'node:crypto';
import {
  ContentError,
  checkAchievements,
  compileGame,
  type Game,
  Match,
  openReplay,
  type Sitting,
  type Subject,
} from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { MODULE_OF_MODE, type Replay } from '@shamble/schema';
import { ContentRefusal, UsageError } from '../exit.ts';
import type { Loaded } from '../load.ts';
import { note } from '../terminal.ts';
import { type PlayOptions, seatingOf } from './options.ts';
import { divergenceText } from './retelling.ts';
import { checkTeam } from './team.ts';

const SEEDS = 1_000_000;
const ZOMBICIDE_FLAGS = ['survivors', 'zombivors', 'modes', 'clock', 'achievements'] as const;

export const randomSeed = (): string => String(randomInt(SEEDS));

export function checkSeating(subject: Subject): void {
  const { content, catalog, seating } = subject;
  const misplaced = ZOMBICIDE_FLAGS.find((flag) => seating[flag] !== undefined);
  if (content.kind === 'setup' && misplaced) {
    throw new UsageError(
      `--${misplaced} is for Zombicide missions. A set-up holds its own settings.`,
    );
  }
  checkTeam(subject);
  const mode = seating.modes?.find((each) => !catalog.modules.has(MODULE_OF_MODE[each]));
  if (mode) throw new UsageError(`No pack that this mission uses has the mode ${mode}.`);
  if (seating.clock !== undefined && !catalog.modules.has('night')) {
    throw new UsageError(
      'No pack that this mission uses has the night rules, which --clock needs.',
    );
  }
  try {
    checkAchievements(seating.achievements ?? [], catalog);
  } catch (error) {
    throw error instanceof ContentError ? new UsageError(`${error.message}.`) : error;
  }
}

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
  const flag = (['seed', 'players', ...ZOMBICIDE_FLAGS] as const).find((name) => name in options);
  if (flag) throw new UsageError(`--${flag} cannot be changed in a saved game.`);
  const { sitting, changes, divergence } = openReplay(replay, builtInLibrary);
  for (const change of changes) note(change);
  if (divergence) note(divergenceText(divergence));
  if (!sitting || divergence?.round === 0) {
    throw new ContentRefusal('This game cannot be taken up. `shamble replay` still retells it.');
  }
  if (divergence) note('Play goes on from the start of that round. The file stays as it is.');
  return { ...sitting, isWhole: !divergence };
}
