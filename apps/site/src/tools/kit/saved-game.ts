import { type Engine, type GameTypes, Match } from '@shamble/engine';
import type { Narrator } from '@shamble/render';
import * as z from 'zod';
import { freshSeed } from './seed.ts';

const answer = z.looseObject({ kind: z.string() });

/** A game is saved as its seed and answers. A step is the answers that one Undo takes back. */
export const savedGame = z.object({
  rules: z.int(),
  seed: z.string(),
  steps: z.array(z.array(answer)),
});
export type SavedGame = z.infer<typeof savedGame>;

export function newGame({ rules }: { rules: { version: number } }): SavedGame {
  return { rules: rules.version, seed: freshSeed(), steps: [] };
}

export function withStep<Game extends SavedGame>(
  game: Game,
  answers: SavedGame['steps'][number],
): Game {
  return { ...game, steps: [...game.steps, answers] };
}

export function stepBack<T extends { game?: SavedGame | undefined }>(value: T): T | undefined {
  const { game } = value;
  return game?.steps.length
    ? { ...value, game: { ...game, steps: game.steps.slice(0, -1) } }
    : undefined;
}

const matches = new WeakMap<object, unknown>();

/** The match as the saved game leaves it. Only what differs from the last call is played again. */
export function matchOf<G extends GameTypes>(engine: Engine<G>, game: SavedGame): Match<G> {
  if (game.rules !== engine.rules.version) {
    throw new Error('The rules have changed since this game began.');
  }
  const known = matches.get(engine) as Match<G> | undefined;
  const match = known?.seed === game.seed ? known : new Match(engine, game.seed);
  matches.set(engine, match);
  const answers = game.steps.flat();
  const parting = match.moves.findIndex((move, index) => move.answer !== answers[index]);
  while (parting >= 0 && match.moves.length > parting) match.undo();
  for (const next of answers.slice(match.moves.length)) {
    const refusal = match.play(next);
    if (refusal) throw new Error(`The game no longer plays as it did. ${refusal.reason}`);
  }
  return match;
}

/** What everybody at the table may read of the whole game, and of its last step. */
export function storyOf<G extends GameTypes>(
  { engine, opening, moves }: Match<G>,
  game: SavedGame,
  narrator: Narrator<G>,
): { all: string[]; latest: string[] } {
  const stages = [opening, ...moves].map(({ events }) =>
    events.flatMap((event) => {
      const seen = engine.redact(event, 'onlooker');
      return (seen && narrator.event(seen)) ?? [];
    }),
  );
  return { all: stages.flat(), latest: stages.slice(-(game.steps.at(-1)?.length ?? 1)).flat() };
}
