import { checkAchievements, offeredBy, type Subject } from '@shamble/engine';
import { ContentError } from '@shamble/schema';
import { UsageError } from '../exit.ts';
import { ZOMBICIDE_FLAGS } from './options.ts';
import { checkTeam } from './team.ts';

/** Refuses flags that mean nothing for this mission or set-up. */
export function checkSeating(subject: Subject): void {
  const { content, catalog, seating } = subject;
  const misplaced = ZOMBICIDE_FLAGS.find((flag) => seating[flag] !== undefined);
  if (content.kind === 'setup' && misplaced) {
    throw new UsageError(
      `--${misplaced} is for Zombicide missions. A set-up holds its own settings.`,
    );
  }
  checkTeam(subject);
  const offered = offeredBy(catalog);
  const mode = seating.modes?.find((each) => !offered.modes.includes(each));
  if (mode) throw new UsageError(`No pack that this mission uses has the mode ${mode}.`);
  if (seating.clock !== undefined && !offered.hasClock) {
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
