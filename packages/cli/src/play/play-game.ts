import { recordReplay, type Sitting } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { narratorFor } from '@shamble/render';
import { decksInPlay } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { checkWritable } from '../files/write.ts';
import type { Loaded } from '../load.ts';
import { note, safeLine } from '../terminal.ts';
import type { PlayOptions } from './options.ts';
import { type SaveOptions, SaveSlot } from './save-slot.ts';
import type { Screen } from './screen.ts';
import { seatsNamed } from './seats.ts';
import { resumeSitting, startSitting } from './sittings.ts';
import { playAtTerminal } from './terminal-game.ts';

type GameFile = Loaded<'mission' | 'setup' | 'replay'>;

function sitDown(
  path: string,
  file: GameFile,
  options: PlayOptions,
): { sitting: Sitting; slot: SaveSlot } {
  const { content } = file;
  const { save, force } = options;
  if (save) checkWritable(save, { overwrite: force });
  const named = save ? { path: save, owned: force } : undefined;
  if (content.kind !== 'replay') {
    const sitting = startSitting({ ...file, content }, options);
    return { sitting, slot: new SaveSlot(`${content.id}.replay.yaml`, named) };
  }
  const sitting = resumeSitting(content, options);
  return { sitting, slot: new SaveSlot(path, named ?? { owned: sitting.isWhole }) };
}

function introduce({ subject, match }: Sitting, screen: Screen): void {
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
  path: string,
  file: GameFile,
  options: PlayOptions,
  screen: Screen,
): Promise<void> {
  const { sitting, slot } = sitDown(path, file, options);
  const { subject, game, match } = sitting;
  const botSeats = seatsNamed(game.engine, options.bots ?? []);
  const narrator = narratorFor(subject, game);
  let lastSaved = match.moves.at(-1);
  let isOnDisk = !options.save;
  const save = (path?: string, how?: SaveOptions): string => {
    const text = savedText(recordReplay(match, subject, builtInLibrary, narrator.event));
    const written = slot.write(text, path, how);
    lastSaved = match.moves.at(-1);
    isOnDisk = true;
    return written;
  };

  introduce(sitting, screen);
  try {
    await playAtTerminal(
      { game, match, narrator, catalog: subject.catalog, botSeats, save },
      screen,
    );
  } finally {
    // After an undo, the last save holds moves that this one lacks.
    if (lastSaved && !match.moves.includes(lastSaved)) slot.disown();
    if (options.save !== false && !(isOnDisk && lastSaved === match.moves.at(-1))) {
      const written = save();
      note(
        `Saved. ${match.state.outcome ? 'To retell it: shamble replay' : 'To go on: shamble play'} ${written}`,
      );
    }
  }
}
