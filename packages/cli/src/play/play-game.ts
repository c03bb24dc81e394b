import { randomInt } from 'node:crypto';
import { GameSession, type GameStart } from '@shamble/play';
import { ContentError, decksInPlay, type Replay } from '@shamble/schema';
import { UsageError } from '../exit.ts';
import type { Loaded } from '../load.ts';
import { checkSeating } from '../seating/check.ts';
import { SEATING_FLAGS, seatingOf } from '../seating/options.ts';
import { note, safeLine } from '../terminal.ts';
import { Autosave, type Origin } from './autosave.ts';
import type { PlayOptions } from './options.ts';
import type { Screen } from './screen.ts';
import { seatsNamed } from './seats.ts';
import { playAtTerminal } from './terminal-game.ts';

const SEEDS = 1_000_000;

export const randomSeed = (): string => String(randomInt(SEEDS));

export function withBots({ bots = [] }: PlayOptions): GameStart {
  return { botSeats: ({ engine }) => seatsNamed(engine, bots) };
}

function start(
  { content, catalog, pack }: Loaded<'mission' | 'setup'>,
  options: PlayOptions,
): GameSession {
  const subject = { content, catalog, pack, seating: seatingOf(options) };
  checkSeating(subject);
  try {
    return GameSession.start(subject, options.seed ?? randomSeed(), withBots(options));
  } catch (error) {
    const areFlagsAtFault = Object.keys(subject.seating).length > 0;
    if (error instanceof ContentError && areFlagsAtFault) throw new UsageError(error.message);
    throw error;
  }
}

function resume(replay: Replay, options: PlayOptions): GameSession {
  const flag = (['seed', ...SEATING_FLAGS] as const).find((name) => name in options);
  if (flag) throw new UsageError(`--${flag} cannot be changed in a saved game.`);
  return GameSession.resume(replay, withBots(options));
}

function introduce({ subject, match }: GameSession, screen: Screen): void {
  const { content, catalog } = subject;
  screen.say(`${screen.colors.bold(safeLine(content.title))}, seed ${safeLine(match.seed)}`);
  if (content.provenance?.source === 'stand-in') {
    screen.say(safeLine(`Stand-in: ${content.provenance.note ?? 'this is not as printed.'}`));
  }
  const invented = [...catalog.decks.values()]
    .filter((deck) => deck.provenance?.source === 'stand-in')
    .filter((deck) => decksInPlay(catalog, deck.type).includes(deck))
    .map(({ title }) => title);
  if (invented.length > 0) screen.say(safeLine(`Stand-in decks: ${invented.join(', ')}.`));
  const { unenforced } = match.engine.rules;
  if (unenforced.length > 0) screen.say(safeLine(`Not enforced: ${unenforced.join(', ')}.`));
  screen.say('Type the number of a choice, or "help".\n');
}

/** Plays a mission, a set-up or a saved game. However play ends, the game is saved. */
export async function playGame(
  origin: Origin,
  file: Loaded<'mission' | 'setup' | 'replay'>,
  options: PlayOptions,
  screen: Screen,
): Promise<void> {
  const { content } = file;
  const isSaved = content.kind === 'replay';
  const session = isSaved ? resume(content, options) : start({ ...file, content }, options);
  const home = isSaved ? origin : { path: `${content.id}.replay.yaml` };
  const autosave = new Autosave(home, options, () => session.replay());
  introduce(session, screen);
  try {
    await playAtTerminal(session, autosave, screen);
  } finally {
    autosave.catchUp();
    const next = session.match.state.outcome
      ? 'To retell it: shamble replay'
      : 'To go on: shamble play';
    if (autosave.written) note(`Saved. ${next} ${autosave.written}`);
  }
}
