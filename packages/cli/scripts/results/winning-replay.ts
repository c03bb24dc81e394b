import { existsSync, readFileSync } from 'node:fs';
import {
  compileGame,
  openReplay,
  recordReplay,
  Simulation,
  type Study,
  type Subject,
} from '@shamble/engine';
import { builtInLibrary } from '@shamble/packs';
import { simulationReport } from '@shamble/render';
import { readContent, type Seating } from '@shamble/schema';
import { savedText } from '@shamble/schema/saved-text';
import { playInWorkers } from '../../src/simulate/pool.ts';
import { gamesOf } from '../../src/simulate/shards.ts';
import type { Shipped } from './shipped.ts';

const GAMES_PER_SEATING = 400;
const OTHER_SIZES = [8, 10, 12, 4];

/** Why the committed replay does not show a win of the mission as it is now, if it does not. */
export function faultOfReplay({ subject, replayPath }: Shipped): string | undefined {
  if (!existsSync(replayPath)) return 'There is no replay.';
  const { content: replay } = readContent(readFileSync(replayPath, 'utf8'));
  if (replay?.kind !== 'replay') return 'The file is not a replay.';
  const { engine } = compileGame(subject.content, subject.catalog, replay.seating);
  if (replay.of.hash !== engine.contentHash()) return 'The content has changed.';
  const { sitting, changes, divergence } = openReplay(replay, builtInLibrary);
  if (divergence) return `In round ${divergence.round}: ${divergence.reason}`;
  return (
    changes[0] ?? (sitting?.match.state.outcome?.result === 'won' ? undefined : 'It is no win.')
  );
}

/** The usual team first, then others that the mission allows, then its boxes' gentler modes. */
function seatingsToTry({ content, catalog }: Subject): Seating[] {
  if (content.kind !== 'mission') return [];
  const { min, max = Number.POSITIVE_INFINITY } = content.survivors;
  const sizes = OTHER_SIZES.filter((size) => min <= size && size <= max);
  const teams: Seating[] = [{}, ...sizes.map((survivors) => ({ survivors }))];
  const modes: NonNullable<Seating['modes']> = [];
  if (catalog.modules.has('zombivors')) modes.push('resurrection');
  if (catalog.modules.has('ko')) modes.push('ko');
  const added = modes.filter((mode) => !content.modes.includes(mode));
  return added.length > 0 ? [...teams, ...teams.map((team) => ({ ...team, modes: added }))] : teams;
}

/** The text of a game's replay, if the bot wins it. The log is left out, to keep the file small. */
export function replayOfWin(study: Study, seed: string): string | undefined {
  const match = new Simulation(study).replay(seed);
  if (match.state.outcome?.result !== 'won') return undefined;
  return savedText(recordReplay(match, study.subject, builtInLibrary, () => undefined));
}

/** Tries fresh seeds, and then other seatings, until the bot wins. */
export async function searchForWin(usual: Study): Promise<string | undefined> {
  for (const seating of seatingsToTry(usual.subject)) {
    const study = { ...usual, seed: 'search', subject: { ...usual.subject, seating } };
    const found = new AbortController();
    const tally = await playInWorkers(study, gamesOf(GAMES_PER_SEATING), {
      signal: found.signal,
      onProgress: (_, soFar) => simulationReport(study, soFar).wins > 0 && found.abort(),
    });
    const { win } = simulationReport(study, tally).typical;
    if (win) return replayOfWin(study, win.seed);
  }
  return undefined;
}
