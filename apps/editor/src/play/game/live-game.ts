import { batch, signal } from '@preact/signals';
import type { Answer, Refusal } from '@shamble/engine';
import { botMoves, type GameSession, type Span } from '@shamble/play';
import { ContentError } from '@shamble/schema';
import { orFault } from './playable.ts';
import { Playback } from './playback.ts';

/** Why the game did not go on. A fault of the content has no rule behind it. */
export type Stop = Refusal | { readonly reason: string; readonly rule?: undefined };

const BURST_MS = 25;
/** With a pause there is one answer to a burst, for the eye to follow. */
const PAUSE_MS: Readonly<Record<Span, number>> = { decision: 0, turn: 300, round: 120, game: 0 };
const WATCHING_PAUSE_MS = 450;

/** A session on the screen: it sets the pace of bots and recordings, and tells the views of changes. */
export class LiveGame {
  readonly stop = signal<Stop | undefined>(undefined);
  readonly isAutoplaying = signal(false);
  readonly playback = signal<Playback | undefined>(undefined);
  /** The option under the pointer or the focus, for the board to show where it is. */
  readonly considered = signal<Answer | undefined>(undefined);
  /** It is only being watched, and holds no one's own moves. */
  isRecording = false;

  readonly #session: GameSession;
  readonly #changes = signal(0);
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(session: GameSession) {
    this.#session = session;
    session.onChange(() => {
      this.#changes.value = this.#changes.peek() + 1;
    });
  }

  /** Whoever reads it is run again when it changes. */
  get session(): GameSession {
    this.#changes.value;
    return this.#session;
  }

  /** Plays a person's answer, and then the bot's for its own seats. */
  play(answer: Answer): void {
    batch(() => {
      this.halt();
      const { round } = this.#session;
      if (!this.#attempt(() => this.#session.play(answer))) return;
      this.isRecording = false;
      this.letBotPlay();
      // What a door lets out must not hold up the turn of whoever opened it.
      const isSameTurn =
        this.#session.round === round && this.#session.match.state.decision?.kind === 'turn';
      if (!isSameTurn && Playback.isDue(this.#session)) this.showAgain()?.run();
    });
  }

  /** Goes through the last move from its beginning. */
  showAgain(): Playback | undefined {
    this.playback.peek()?.pause();
    this.playback.value = Playback.of(this.#session, () => this.halt());
    return this.playback.peek();
  }

  takeBack(): void {
    this.halt();
    this.#attempt(() => (this.#session.undo() > 0 ? undefined : this.#session.windTo(0)));
  }

  windTo(answers: number): void {
    this.halt();
    this.#attempt(() => this.#session.windTo(answers));
  }

  stepForward(): void {
    this.windTo(this.#session.match.moves.length + 1);
  }

  /** The bot plays for everyone for a span, if one is given, and then for its own seats. */
  letBotPlay(span?: Span): void {
    const moves = botMoves(this.#session, span);
    this.#autoplay(PAUSE_MS[span ?? 'game'], () => {
      const next = orFault(() => moves.next());
      const reason =
        next instanceof ContentError ? next.message : next.done ? next.value : undefined;
      this.stop.value = reason === undefined ? undefined : { reason };
      return !(next instanceof ContentError || next.done);
    });
  }

  /** Plays the answers that lie ahead, at a pace to watch. */
  watch(): void {
    const session = this.#session;
    this.#autoplay(
      WATCHING_PAUSE_MS,
      () =>
        this.#attempt(() => session.windTo(session.match.moves.length + 1)) &&
        session.ahead.length > 0,
    );
  }

  /** Stops whatever goes on by itself. */
  halt(): void {
    clearTimeout(this.#timer);
    this.playback.peek()?.pause();
    batch(() => {
      this.isAutoplaying.value = false;
      this.playback.value = undefined;
    });
  }

  #attempt(act: () => Refusal | undefined): boolean {
    const result = orFault(act);
    this.stop.value = result instanceof ContentError ? { reason: result.message } : result;
    return result === undefined;
  }

  /** In short bursts, so that the page keeps answering. `step` says whether there is more. */
  #autoplay(pauseMs: number, step: () => boolean): void {
    this.halt();
    const burst = (): void => {
      const deadline = performance.now() + (pauseMs > 0 ? 0 : BURST_MS);
      batch(() => {
        let goesOn = step();
        while (goesOn && performance.now() < deadline) goesOn = step();
        this.isAutoplaying.value = goesOn;
      });
      if (this.isAutoplaying.peek()) this.#timer = setTimeout(burst, pauseMs);
    };
    burst();
  }
}
