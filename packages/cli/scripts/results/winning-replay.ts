import { existsSync, readFileSync } from 'node:fs';
import { compileGame, Match, openReplay, recordReplay, type Subject } from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { readContent } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { winWithSecondChances } from './second-chances.ts';
import type { Shipped } from './shipped.ts';

const SEEDS = 2000;
const SECOND_CHANCES = 120;
/** Some missions are won only on a kind deck, so most seeds get one quick try. */
const PERSIST_EVERY = 100;

/** Why the committed replay does not show a win of the mission as it is now, if it does not. */
export function faultOfReplay({ subject, replayPath }: Shipped): string | undefined {
  if (!existsSync(replayPath)) return 'There is no replay.';
  const { content: replay } = readContent(readFileSync(replayPath, 'utf8'));
  if (replay?.kind !== 'replay') return 'The file is not a replay.';
  const { engine } = compileGame(subject.content, subject.catalog, replay.seating);
  if (replay.of.hash !== engine.contentHash()) return 'The content has changed.';
  const { resumed, changes, divergence } = openReplay(replay, builtInLibrary);
  if (divergence) return `In round ${divergence.round}: ${divergence.reason}`;
  return (
    changes[0] ?? (resumed?.match.state.outcome?.result === 'won' ? undefined : 'It is no win.')
  );
}

/** The text of a replay that wins the mission with its usual team. It has no log, to keep the file small. */
export function searchForWin(subject: Subject): string | undefined {
  const game = compileGame(subject.content, subject.catalog, subject.seating);
  for (let number = 1; number <= SEEDS; number++) {
    const seed = `win-${number}`;
    const answers = winWithSecondChances(
      game,
      seed,
      number % PERSIST_EVERY === 1 ? SECOND_CHANCES : 0,
    );
    if (!answers) continue;
    const match = new Match(game.engine, seed);
    for (const answer of answers) match.play(answer);
    return savedText(recordReplay(match, subject, builtInLibrary, () => undefined));
  }
  return undefined;
}
