import {
  compileGame,
  type Game,
  games,
  Match,
  openReplay,
  replayHeading,
  type Seat,
  type Subject,
} from '@shamble/engine';
import { narratorFor } from '@shamble/render';
import { ContentError, type Recording, type Replay } from '@shamble/schema';
import { builtInPacksOf } from './earlier-packs/index.ts';
import { Session, type SessionStart } from './session.ts';

export interface GameStart extends Pick<SessionStart, 'ahead'> {
  /** The seats that the bot plays, or a way to pick them once the game is known. */
  readonly botSeats?: readonly Seat[] | ((game: Game) => readonly Seat[]) | undefined;
}

/** A session of a mission or set-up. Making one throws a `ContentError` if it cannot be set up. */
export class GameSession extends Session {
  readonly subject: Subject;
  #heading: Omit<Replay, keyof Recording> | undefined;

  constructor(subject: Subject, start: GameStart & Omit<SessionStart, 'narrator' | 'botSeats'>) {
    const { game, botSeats } = start;
    super({
      ...start,
      hasHiddenHands: games[game.engine.rules.game].hasHiddenHands,
      narrator: narratorFor(subject, game),
      botSeats: typeof botSeats === 'function' ? botSeats(game) : botSeats,
    });
    this.subject = subject;
  }

  static start(subject: Subject, seed: string, start: GameStart = {}): GameSession {
    const game = compileGame(subject.content, subject.catalog, subject.seating);
    return new GameSession(subject, { ...start, game, match: new Match(game.engine, seed) });
  }

  /** Takes a saved game up, with the built-in packs that it began with. See `notices`. */
  static resume(replay: Replay, { botSeats, ahead }: GameStart = {}): GameSession {
    const { resumed, changes, divergence } = openReplay(replay, builtInPacksOf(replay));
    if (!resumed) throw new ContentError(divergence?.reason ?? 'Its game cannot be set up.');
    return new GameSession(resumed.subject, {
      ...resumed,
      botSeats,
      ahead: divergence ? [] : ahead,
      changes,
      divergence,
    });
  }

  /** The game as a file's content. `savedText` writes it. */
  replay(): Replay {
    const recording = this.record();
    this.#heading ??= replayHeading(this.game.engine, this.subject, builtInPacksOf(recording));
    return { ...this.#heading, ...recording };
  }
}
